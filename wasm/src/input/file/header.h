/* Tells a scalar file's header and titles from its first, possibly mistyped, rows of data. */
#ifndef INPUT_FILE_HEADER_H
#define INPUT_FILE_HEADER_H

#include "input/file/layout.h"

/* Returns whether the row at `index` is the header that pandas writes for unnamed columns: `,0`. */
bool file_is_numbered_header(const FileSample *sample, int index);

/* Returns whether the scalars' cells in the row at `index`, which parse, are headings such as `e`
 * or `a,b`. Throws if the rows below do not decide it. */
bool file_is_hex_header(Context *context, const FileLayout *layout, const FileSample *sample,
                        int index, ScalarFormat format);

/* Throws unless the row at `index`, whose headings are not standard, is certainly a header. */
void file_check_header(Context *context, const FileLayout *layout, const FileSample *sample,
                       int index, ScalarFormat format);

/* Throws if the row above `index` could be the header instead, as in `value`, `TBD`, `13`. */
void file_check_header_is_first(Context *context, const FileLayout *layout,
                                const FileSample *sample, int index);

/* Throws if one of the first `count` rows may be data. */
void file_check_titles(Context *context, const FileLayout *layout, const FileSample *sample,
                       int count);

#endif
