/* Statuses as exceptions, and long calls that let other threads and Ctrl-C in. */
#include <string.h>

#include "python/binding/binding.h"

PyObject *text_or_none(const char *text)
{
    return text != NULL ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace")
                        : Py_NewRef(Py_None);
}

PyObject *number_if(bool known, long number)
{
    return known ? PyLong_FromLong(number) : Py_NewRef(Py_None);
}

void list_add(PyObject **list, PyObject *item)
{
    if (item == NULL || PyList_Append(*list, item) != 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}

static PyObject *exception_for(bitsolve_status status)
{
    switch (status) {
    case BITSOLVE_BAD_TABLE:
    case BITSOLVE_IO_ERROR:
        return PyExc_OSError;
    case BITSOLVE_NO_MEMORY:
        return PyExc_MemoryError;
    case BITSOLVE_TIME_LIMIT:
        return PyExc_TimeoutError;
    default:
        return PyExc_ValueError;
    }
}

PyObject *raise_status(bitsolve_status status, const bitsolve_error *error)
{
    return PyErr_Format(exception_for(status), "%s", error->message);
}

static bool tell_progress(PyObject *progress, const bitsolve_report *report)
{
    if (progress == Py_None) {
        return true;
    }
    PyObject *result =
        PyObject_CallFunction(progress, "sdddK", report->stage, report->seconds, report->done,
                              report->total, (unsigned long long)report->nodes);
    Py_XDECREF(result);
    return result != NULL;
}

/* An exception stays in the thread's state until the call ends. */
static void on_report(void *context, const bitsolve_report *report)
{
    long_call *call = context;
    if (call->raised) {
        return;
    }
    PyEval_RestoreThread(call->thread);
    call->raised = PyErr_CheckSignals() != 0 || !tell_progress(call->progress, report);
    call->thread = PyEval_SaveThread();
    if (call->raised) {
        bitsolve_limits_cancel(call->limits);
    }
}

void long_call_begin(long_call *call)
{
    bitsolve_limits_on_report(call->limits, on_report, call);
    call->thread = PyEval_SaveThread();
}

static void *take_nothing(void *context, bool *more)
{
    (void)context;
    *more = false;
    return NULL;
}

static size_t work_on_nothing(void *context, void *task, const bitsolve_worker *worker)
{
    (void)context, (void)task, (void)worker;
    return 0;
}

static void deliver_nothing(void *context, void *task)
{
    (void)context, (void)task;
}

/* A cancellation that came too late would stop the next call, so an empty one uses it up. */
static void use_up_cancellation(bitsolve_limits *limits)
{
    bitsolve_stream empty = {sizeof empty, take_nothing, work_on_nothing, deliver_nothing,
                             .workers = 1};
    bitsolve_stream_run(&empty, limits, NULL);
}

bool long_call_end(long_call *call, bitsolve_status status)
{
    bitsolve_limits_on_report(call->limits, NULL, NULL);
    PyEval_RestoreThread(call->thread);
    if (call->raised) {
        use_up_cancellation(call->limits);
    } else if (status != BITSOLVE_OK) {
        raise_status(status, &call->error);
    }
    return !call->raised && status == BITSOLVE_OK;
}
