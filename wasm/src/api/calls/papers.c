/* The papers that this build can reproduce by id. */
#include <string.h>

#include "api/calls/call.h"
#include "api/decode/study.h"
#include "api/encode/study.h"
#include "support/data.h"

void call_papers(Context *context, JsonWriter *response, const Json *request) {
    json_validate_keys(context, request, "");
    json_begin_array(response, "papers");
    for (const DataFile *file = nullptr; (file = data_next("studies", file));) {
        Study study =
            study_decode_header(context, json_parse(context, file->text, strlen(file->text)));
        json_begin_object(response, nullptr);
        study_encode_header(response, &study);
        json_end_object(response);
    }
    json_end_array(response);
}
