// Declares a library that is loaded on first use. Core/SharedLibrary.swift loads it.
//
//     #define CSV_FUNCTIONS(F) F(csv_init) F(csv_parse)
//     ISPORT_LIBRARY(LibCSV, "libcsv.so.3", "CSV files", CSV_FUNCTIONS)
//
// This makes `LibCSV` a struct of function pointers, each with the name and the type that the library's own header
// gives it. Calling one of the functions directly is a link error.
//
// These declarations are the only list of such libraries: Scripts/deb.sh takes the package's dependencies from them.
// It leaves out a file that is marked as optional, whose library Packaging/control recommends.
#pragma once

#ifdef __swift__
#define ISPORT_SWIFT_NAME(name) __attribute__((swift_name(ISPORT_QUOTED(name))))
#define ISPORT_SENDABLE __attribute__((swift_attr("@Sendable")))
#define ISPORT_NONNULL _Nonnull
#define ISPORT_NULLABLE _Nullable
#else
#define ISPORT_SWIFT_NAME(name)
#define ISPORT_SENDABLE
#define ISPORT_NONNULL
#define ISPORT_NULLABLE
#endif

#define ISPORT_QUOTED(text) #text
#define ISPORT_POINTER(function) __typeof__(function) *function;
#define ISPORT_SYMBOL(function) ISPORT_QUOTED(function) " "
#define ISPORT_ADDRESS(function) function,

// Scripts/deb.sh links a stub with every function, so that dpkg-shlibdeps can tell which versions have them all.
#ifdef ISPORT_DEPENDENCY_STUB
#define ISPORT_REFERENCES(Type, FUNCTIONS) const Type Type##_references = {FUNCTIONS(ISPORT_ADDRESS)};
#else
#define ISPORT_REFERENCES(Type, FUNCTIONS)
#endif

#define ISPORT_PROPERTY(Type, name, value) \
    ISPORT_SWIFT_NAME(getter:Type.name()) \
    static inline const char *ISPORT_NONNULL Type##_##name(void) { return value; }

#define ISPORT_LIBRARY(Type, soname, needed_for, FUNCTIONS) \
    typedef struct ISPORT_SENDABLE Type { FUNCTIONS(ISPORT_POINTER) } Type; \
    ISPORT_PROPERTY(Type, file, soname) \
    ISPORT_PROPERTY(Type, feature, needed_for) \
    ISPORT_PROPERTY(Type, symbols, FUNCTIONS(ISPORT_SYMBOL)) \
    ISPORT_REFERENCES(Type, FUNCTIONS)
