#include "solver/platform/thread.h"

#include <stddef.h>

#ifdef BITSOLVE_PORTABLE
/* The call is dropped, and its subject counts as used. */
#define THREADED(subject, call) (void)(subject)
#else
#define THREADED(subject, call) call
#endif

/* The deepest searches take about 3 MiB, and under `ulimit -s unlimited` the default is 2. */
enum { THREAD_STACK = 8 << 20 };

bool thread_start(thread_id *thread, void *(*run)(void *), void *argument)
{
#ifdef BITSOLVE_PORTABLE
    (void)thread, (void)run, (void)argument;
    return false;
#else
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
#endif
}

void thread_join(thread_id thread)
{
    THREADED(thread, pthread_join(thread, NULL));
}

void mutex_init(thread_mutex *mutex)
{
    THREADED(mutex, pthread_mutex_init(mutex, NULL));
}

void mutex_destroy(thread_mutex *mutex)
{
    THREADED(mutex, pthread_mutex_destroy(mutex));
}

void mutex_lock(thread_mutex *mutex)
{
    THREADED(mutex, pthread_mutex_lock(mutex));
}

void mutex_unlock(thread_mutex *mutex)
{
    THREADED(mutex, pthread_mutex_unlock(mutex));
}

void condition_init(thread_condition *condition)
{
    THREADED(condition, pthread_cond_init(condition, NULL));
}

void condition_destroy(thread_condition *condition)
{
    THREADED(condition, pthread_cond_destroy(condition));
}

void condition_wait(thread_condition *condition, thread_mutex *mutex)
{
    THREADED(condition == mutex, pthread_cond_wait(condition, mutex));
}

void condition_broadcast(thread_condition *condition)
{
    THREADED(condition, pthread_cond_broadcast(condition));
}
