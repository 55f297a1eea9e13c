/* Receives the steps of a search. A search takes a pointer that is nullptr when it is not traced.
 */
#ifndef METHODS_OBSERVER_H
#define METHODS_OBSERVER_H

#include "cost/model.h"

typedef enum { TRACE_NONE, TRACE_GREEDY, TRACE_LEVELS, TRACE_BUCKETS, TRACE_GRID } TraceKind;

typedef enum {
    EVENT_NODE,
    EVENT_EXPAND,
    EVENT_MERGE,
    EVENT_PRUNE,
    EVENT_WIN,
    EVENT_APPROXIMATION,
    EVENT_DIAGONAL,
    EVENT_TYPE_COUNT
} TraceEventType;

typedef struct {
    TraceEventType type;
    int base_count;
    Term term; /* the digit and the exponents of a node or an approximation */
    union {
        struct {
            int id, parent, bucket; /* `parent` is -1 at the root */
            const Integer *value;
            Price cost;
        } node;
        struct {
            int id, into; /* `into` is -1 except in EVENT_MERGE */
        } transition;
        struct {
            const Integer *target, *remainder;
            const int *bounds;
            int probe_count;
        } approximation;
        struct {
            int index, cell_count;
            const Price *cost, *slack;
        } diagonal;
    };
} TraceEvent;

typedef struct {
    /* `event` is valid only during the call. */
    void (*on_event)(void *data, const TraceEvent *event);
    void *data;
    int remaining_event_count;
    TraceKind kind; /* set by the search */
    int stride;     /* set by a search that reports every stride-th cell only */
    bool cut;       /* some events were dropped */
} Observer;

/* Returns whether the caller is to call `on_event` once: false if `observer` is nullptr or full. */
static inline bool observer_reserve_event(Observer *observer) {
    if (!observer) return false;
    if (!observer->remaining_event_count) {
        observer->cut = true;
        return false;
    }
    observer->remaining_event_count--;
    return true;
}

#endif
