#ifndef API_DECODE_STUDY_H
#define API_DECODE_STUDY_H

#include "api/json/value.h"
#include "experiment/study.h"

/* Decodes a request to reproduce papers, given by id or as study files. */
Reproduction reproduction_decode(Context *context, const Json *request);
/* Decodes the studies that reproduction_encode wrote into `plan`, which has `part_count` parts. */
Reproduction reproduction_decode_planned(Context *context, const Json *plan, int part_count);

/* These decode the fields that a study file and a plan have in common. */
Study study_decode_header(Context *context, const Json *object);
StudyTable study_table_decode_header(Context *context, const Json *object);
StudyEntry study_entry_decode_printed(Context *context, const Json *fields);
Measure measure_decode(Context *context, const Json *object);

#endif
