/* Lets the tests talk to a sanitized core. Each input line is "NAME VECTOR_BYTES SECONDS JSON", and
 * each output line "STATUS JSON". */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chainlab.h"

int main(void) {
    chainlab_session *session = chainlab_open();
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
        char *request = strchr(line, ' ');
        *request++ = 0;
        chainlab_limit_vectors(session, (int)strtol(request, &request, 10));
        chainlab_set_budget(session, strtod(request, &request), 256);
        int status = (int)chainlab_call(session, line, request, (size_t)(line + length - request));
        printf("%d %s\n", status, chainlab_get_response(session));
        fflush(stdout);
    }
    free(line);
    chainlab_close(session);
    return 0;
}
