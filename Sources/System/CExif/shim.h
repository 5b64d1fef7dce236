#include <libexif/exif-data.h>

// The orientation tag of a JPEG, from 1 to 8, or 0. libexif finds an entry with a macro, which Swift does not import.
static inline int isport_exif_orientation(const unsigned char *file, unsigned int length) {
    ExifData *data = exif_data_new_from_data(file, length);
    if (!data) return 0;
    ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 0;
    exif_data_unref(data);
    return orientation;
}
