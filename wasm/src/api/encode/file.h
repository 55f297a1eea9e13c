/* What the scalar file reader returns. */
#ifndef API_ENCODE_FILE_H
#define API_ENCODE_FILE_H

#include "api/json/writer.h"
#include "input/file/reader.h"

/* Writes the member `state`, which the host passes to the next file_rows call unchanged. */
void file_state_encode(JsonWriter *out, const FileReader *reader, int next_line);
/* Writes the member `file`: how many values were read, from which columns, and the lines skipped.
 */
void file_report_encode(JsonWriter *out, const FileReader *reader);
/* Writes the members `scalars`, `lines` and, if the file has them, `labels`. */
void file_values_encode(JsonWriter *out, const FileReader *reader);

#endif
