/* The Chainlab core: recodes scalars into chains, prices them and runs them.
 *
 * Every service is a named call that takes JSON and gives JSON; docs/rest.md describes the bodies.
 * The core does no I/O, has no mutable globals and never aborts. */
#ifndef CHAINLAB_H
#define CHAINLAB_H

#include <stdatomic.h>
#include <stddef.h>

#define CHAINLAB_VERSION "0.2.0"

/* Memory and caches that are reused from call to call. One thread at a time may use a session. */
typedef struct chainlab_session chainlab_session;

typedef enum {
    CHAINLAB_OK = 0,
    CHAINLAB_INVALID = 1,    /* the request is wrong */
    CHAINLAB_OVER_LIMIT = 2, /* the request is sound, but past a limit or the budget */
    CHAINLAB_CANCELLED = 3,
    CHAINLAB_NO_MEMORY = 4 /* the host denied memory that the budget allows */
} chainlab_status;

/* Returns nullptr when there is no memory. */
chainlab_session *chainlab_open(void);
void chainlab_close(chainlab_session *session);

/* Sets each later call's budget; the default is 10 s and 256 MiB. The seconds are estimated from
 * the request and not read from a clock, so every host accepts the same requests. */
void chainlab_set_budget(chainlab_session *session, double seconds, double mebibytes);

/* A call stops soon after another thread makes *flag non-zero. nullptr removes the flag. */
void chainlab_set_cancel_flag(chainlab_session *session, const atomic_int *flag);

/* While the method `best` runs, `callback` receives `data`, the fraction of the search that is done
 * and the least cost so far, on the calling thread. It must not use the session. nullptr removes
 * it.
 */
void chainlab_set_progress_callback(chainlab_session *session,
                                    void (*callback)(void *data, double fraction, double cost),
                                    void *data);

/* Caps the searches' vectors at 16, 32 or 64 bytes, and returns the width that this processor will
 * then use. Responses do not depend on it. */
int chainlab_limit_vectors(chainlab_session *session, int bytes);

/* Runs the call `name` on a UTF-8 JSON request. Unless the status is CHAINLAB_OK, the response is
 * {"code": ..., "field": ..., "message": ...}. */
chainlab_status chainlab_call(chainlab_session *session, const char *name, const char *request,
                              size_t request_length);

/* The last call's response: UTF-8 JSON ending in a zero byte, valid until the next call. */
const char *chainlab_get_response(const chainlab_session *session);
size_t chainlab_get_response_length(const chainlab_session *session);
/* Invalidates the response, and frees its buffer if that is large. The next call does so too. */
void chainlab_release_response(chainlab_session *session);

#endif
