#ifndef API_DECODE_EXPORT_H
#define API_DECODE_EXPORT_H

#include "api/decode/result.h"
#include "codegen/export.h"

/* The formats are the languages, in their own order, and then these. */
enum { FORMAT_LATEX = LANGUAGE_COUNT, FORMAT_JSON, FORMAT_ADDCHAIN, FORMAT_DIGITS, FORMAT_COUNT };
#define FORMAT_IDS "c python rust go latex json addchain digits"

#define EXPORT_FIELDS RESULT_FIELDS " language style preset names points"

typedef struct {
    int format;
    ExportConfig config;
    Result result; /* priced by the operations that `format` can express */
} ExportRequest;

/* Decodes the EXPORT_FIELDS of `request`, and runs its method or reads its chain. */
const ExportRequest *export_request_decode(Context *context, const Json *request);

#endif
