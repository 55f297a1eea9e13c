/* Sends libFuzzer's input to the call FUZZ_CALL, in place of the @ in FUZZ_REQUEST. Where the @
 * follows a quote, the input is escaped, so that all of it reaches the parser of that string. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chainlab.h"

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    static chainlab_session *session;
    if (!session) session = chainlab_open();
    chainlab_set_budget(session, 0.005, 32);

    const char *pattern = getenv("FUZZ_REQUEST"), *hole = strchr(pattern, '@');
    const int quoted = hole > pattern && hole[-1] == '"';
    char *request = malloc(strlen(pattern) + 6 * size + 1);
    size_t length = (size_t)(hole - pattern);
    memcpy(request, pattern, length);
    for (size_t i = 0; i < size; i++) {
        if (quoted && (input[i] < ' ' || input[i] == '"' || input[i] == '\\'))
            length += (size_t)sprintf(request + length, "\\u%04x", input[i]);
        else
            request[length++] = (char)input[i];
    }
    length += (size_t)sprintf(request + length, "%s", hole + 1);
    /* With no spare byte after the request, ASan sees any read past its end. */
    request = realloc(request, length ? length : 1);

    chainlab_call(session, getenv("FUZZ_CALL"), request, length);
    const char *answer = chainlab_get_response(session);
    size_t answer_length = chainlab_get_response_length(session);
    if (strlen(answer) != answer_length || answer[0] != '{' || answer[answer_length - 1] != '}')
        abort();
    free(request);
    return 0;
}
