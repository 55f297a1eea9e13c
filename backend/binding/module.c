/* chainlab._core: the core's calls for Python, on the stable ABI. _core.pyi gives the contract. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <signal.h>
#include <stdlib.h>
#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "chainlab.h"

static const char session_tag[] = "chainlab.session";
static const char flag_tag[] = "chainlab.flag";

/* The bits of a cancel flag. */
enum { CANCELLED_BY_CALLER = 1, CANCELLED_BY_SIGINT = 2 };

static void close_session(PyObject *capsule) {
    chainlab_close(PyCapsule_GetPointer(capsule, session_tag));
}

static PyObject *open_session(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    chainlab_session *session = chainlab_open();
    return session ? PyCapsule_New(session, session_tag, close_session) : PyErr_NoMemory();
}

static void free_flag(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, flag_tag)); }

static PyObject *new_flag(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    atomic_int *flag = malloc(sizeof *flag);
    if (!flag) return PyErr_NoMemory();
    atomic_init(flag, 0);
    return PyCapsule_New(flag, flag_tag, free_flag);
}

static PyObject *raise_flag(PyObject *Py_UNUSED(module), PyObject *capsule) {
    atomic_int *flag = PyCapsule_GetPointer(capsule, flag_tag);
    if (!flag) return NULL;
    atomic_fetch_or(flag, CANCELLED_BY_CALLER);
    Py_RETURN_NONE;
}

static PyObject *limit_vectors(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    int bytes;
    if (!PyArg_ParseTuple(arguments, "Oi", &capsule, &bytes)) return NULL;
    chainlab_session *session = PyCapsule_GetPointer(capsule, session_tag);
    return session ? PyLong_FromLong(chainlab_limit_vectors(session, bytes)) : NULL;
}

/* The cancel flag of the main thread's current call. */
static atomic_int *_Atomic main_thread_flag;
static atomic_bool sigint_received;

static void handle_sigint(int) {
    atomic_store(&sigint_received, true);
    atomic_int *flag = main_thread_flag;
    if (flag) atomic_fetch_or(flag, CANCELLED_BY_SIGINT);
}

typedef struct {
    chainlab_session *session;
    const char *name, *request;
    Py_ssize_t request_length;
    atomic_int *flag;
    PyObject *on_progress; /* a callable, or None */
} Call;

static void report_progress(void *callable, double fraction, double cost) {
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *result = PyObject_CallFunction(callable, "dd", fraction, cost);
    if (!result) PyErr_WriteUnraisable(callable);
    Py_XDECREF(result);
    PyGILState_Release(state);
}

static chainlab_status run_call(const Call *call) {
    chainlab_set_cancel_flag(call->session, call->flag);
    chainlab_set_progress_callback(
        call->session, call->on_progress == Py_None ? nullptr : report_progress, call->on_progress);
    PyThreadState *thread = PyEval_SaveThread();
    chainlab_status status =
        chainlab_call(call->session, call->name, call->request, (size_t)call->request_length);
    PyEval_RestoreThread(thread);
    chainlab_set_cancel_flag(call->session, nullptr);
    return status;
}

/* Python runs signal handlers only between bytecodes, so SIGINT first cancels the call, and is then
 * raised again for the process's own handler. Returns whether SIGINT arrived. */
static bool run_call_until_sigint(const Call *call, chainlab_status *status) {
    struct sigaction previous;
    main_thread_flag = call->flag;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = handle_sigint}, &previous);
    *status = run_call(call);
    sigaction(SIGINT, &previous, nullptr);
    main_thread_flag = nullptr;
    if (!atomic_exchange(&sigint_received, false)) return false;
    atomic_fetch_and(call->flag, ~CANCELLED_BY_SIGINT);
    raise(SIGINT);
    return true;
}

static PyObject *call_core(PyObject *Py_UNUSED(module), PyObject *arguments) {
    static atomic_int default_flag;
    PyObject *session_capsule, *flag_capsule;
    Call call = {};
    double seconds, mebibytes;
    int is_main_thread;
    if (!PyArg_ParseTuple(arguments, "Osy#ddOpO", &session_capsule, &call.name, &call.request,
                          &call.request_length, &seconds, &mebibytes, &flag_capsule,
                          &is_main_thread, &call.on_progress))
        return nullptr;
    if (!(call.session = PyCapsule_GetPointer(session_capsule, session_tag))) return nullptr;
    if (flag_capsule != Py_None && !(call.flag = PyCapsule_GetPointer(flag_capsule, flag_tag)))
        return nullptr;
    if (is_main_thread && !call.flag) call.flag = &default_flag;

    chainlab_status status;
    for (;;) {
        chainlab_set_budget(call.session, seconds, mebibytes);
        if (!is_main_thread) {
            status = run_call(&call);
            break;
        }
        if (!run_call_until_sigint(&call, &status)) break;
        /* If the handler raises no exception, the call starts again. */
        if (PyErr_CheckSignals()) return nullptr;
    }
    PyObject *result = Py_BuildValue("iy#", (int)status, chainlab_get_response(call.session),
                                     (Py_ssize_t)chainlab_get_response_length(call.session));
    chainlab_release_response(call.session);
    return result;
}

static PyObject *trim_heap(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
#if defined(__GLIBC__)
    PyThreadState *thread = PyEval_SaveThread();
    malloc_trim(0);
    PyEval_RestoreThread(thread);
#endif
    Py_RETURN_NONE;
}

static PyObject *get_fingerprint(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    static const char digest[] = {
#embed FINGERPRINT_FILE limit(16)
    };
    return PyUnicode_FromStringAndSize(digest, sizeof digest);
}

static PyMethodDef functions[] = {
    {"open_session", open_session, METH_NOARGS, NULL},
    {"new_flag", new_flag, METH_NOARGS, NULL},
    {"raise_flag", raise_flag, METH_O, NULL},
    {"limit_vectors", limit_vectors, METH_VARARGS, NULL},
    {"call", call_core, METH_VARARGS, NULL},
    {"trim_heap", trim_heap, METH_NOARGS, NULL},
    {"get_fingerprint", get_fingerprint, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "chainlab._core",
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
