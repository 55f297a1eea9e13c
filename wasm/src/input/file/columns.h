/* Finds the columns of a scalar file that hold the scalars and the labels. */
#ifndef INPUT_FILE_COLUMNS_H
#define INPUT_FILE_COLUMNS_H

#include "input/file/layout.h"

/* Sets the scalars' columns if `header` has the headings that `settings` asks for or, if it asks
 * for none, standard ones such as k. Returns whether it has. */
bool file_match_headings(Context *context, FileLayout *layout, const Row *header,
                         const FileSettings *settings);
/* Returns the index of the column that `text` gives by number, or -1 if it is a heading. */
int file_parse_column_number(SourceText text);

/* Sets the scalars' columns from the values in the rows from `first_row` on. */
void file_infer_columns(Context *context, FileLayout *layout, const FileSample *sample,
                        int first_row, const FileSettings *settings);

/* Sets the widths and the label column, once the header and the scalars' columns are known. */
void file_complete_layout(FileLayout *layout, const FileSample *sample, int first_row);

#endif
