#include "support/data.h"

#include <string.h>

static const DataFile data_files[] = {
#include "data_files.def"
    {},
};

const DataFile *data_next(const char *directory, const DataFile *after) {
    for (const DataFile *file = after ? after + 1 : data_files; file->directory; file++)
        if (!strcmp(file->directory, directory)) return file;
    return nullptr;
}

const DataFile *data_find(const char *directory, const char *name) {
    const DataFile *file = data_next(directory, nullptr);
    while (file && strcmp(file->name, name)) file = data_next(directory, file);
    return file;
}
