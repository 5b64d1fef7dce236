#include <linux/netlink.h>
#include <sys/eventfd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "../SharedLibrary.h"

#define DRM_FUNCTIONS(F) \
    F(drmHandleEvent) F(drmIsMaster) F(drmModeAddFB) F(drmModeConnectorGetPossibleCrtcs) F(drmModeCreateDumbBuffer) \
    F(drmModeDestroyDumbBuffer) F(drmModeFreeConnector) F(drmModeFreeResources) F(drmModeGetConnector) \
    F(drmModeGetConnectorTypeName) F(drmModeGetResources) F(drmModeMapDumbBuffer) F(drmModePageFlip) F(drmModeRmFB) \
    F(drmModeSetCrtc)
ISPORT_LIBRARY(LibDRM, "libdrm.so.2", "a display with no desktop", DRM_FUNCTIONS)
