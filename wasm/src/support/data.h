/* The files under wasm/data, embedded by the build. */
#ifndef SUPPORT_DATA_H
#define SUPPORT_DATA_H

typedef struct {
    const char *directory; /* such as "models" */
    const char *name;      /* without its extension */
    const char *text;      /* null-terminated */
} DataFile;

/* The first file of `directory` when `after` is nullptr, then each next one by name, then nullptr.
 */
const DataFile *data_next(const char *directory, const DataFile *after);
/* nullptr when there is no such file. */
const DataFile *data_find(const char *directory, const char *name);

#endif
