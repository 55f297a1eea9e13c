/* Chooses a scalar file's separator. */
#ifndef INPUT_FILE_SEPARATOR_H
#define INPUT_FILE_SEPARATOR_H

#include "input/file/sample.h"

/* `samples` has a classified sample for each separator up to SEPARATOR_NONE. */
Separator file_choose_separator(Context *context, const FileSample samples[],
                                const FileSettings *settings);

/* Throws if the commas in every row from `first_row` on could also group one number's digits. */
void file_check_digit_grouping(Context *context, const FileSample *sample, int first_row);

#endif
