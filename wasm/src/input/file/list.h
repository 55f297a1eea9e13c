/* A file that is one JSON or Python list of scalars, or of pairs. */
#ifndef INPUT_FILE_LIST_H
#define INPUT_FILE_LIST_H

#include "input/file/reader.h"

/* Reads a line that is neither empty nor a comment. The first value sets layout.column_count. */
void file_read_list_line(FileReader *reader, const Row *row);

#endif
