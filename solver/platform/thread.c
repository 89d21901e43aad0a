#include "solver/platform/thread.h"

#include <stddef.h>
#include <time.h>

#ifdef BITSOLVE_PORTABLE

// clang-format off
bool thread_start(thread_id *thread, void *(*run)(void *), void *argument)
{
    (void)thread, (void)run, (void)argument;
    return false;
}
void thread_join(thread_id thread) { (void)thread; }
void mutex_init(thread_mutex *mutex) { (void)mutex; }
void mutex_destroy(thread_mutex *mutex) { (void)mutex; }
void mutex_lock(thread_mutex *mutex) { (void)mutex; }
void mutex_unlock(thread_mutex *mutex) { (void)mutex; }
void condition_init(thread_condition *condition) { (void)condition; }
void condition_destroy(thread_condition *condition) { (void)condition; }
void condition_wait(thread_condition *condition, thread_mutex *mutex)
{
    (void)condition, (void)mutex;
}
void condition_wait_for(thread_condition *condition, thread_mutex *mutex, double seconds)
{
    (void)condition, (void)mutex, (void)seconds;
}
void condition_broadcast(thread_condition *condition) { (void)condition; }
// clang-format on

#else

/* The deepest searches take about 3 MiB, and under `ulimit -s unlimited` the default is 2. */
enum { THREAD_STACK = 8 << 20 };
enum { NANOSECONDS = 1000000000 };

bool thread_start(thread_id *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(thread_id thread)
{
    pthread_join(thread, NULL);
}

void mutex_init(thread_mutex *mutex)
{
    pthread_mutex_init(mutex, NULL);
}

void mutex_destroy(thread_mutex *mutex)
{
    pthread_mutex_destroy(mutex);
}

void mutex_lock(thread_mutex *mutex)
{
    pthread_mutex_lock(mutex);
}

void mutex_unlock(thread_mutex *mutex)
{
    pthread_mutex_unlock(mutex);
}

void condition_init(thread_condition *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void condition_destroy(thread_condition *condition)
{
    pthread_cond_destroy(condition);
}

void condition_wait(thread_condition *condition, thread_mutex *mutex)
{
    pthread_cond_wait(condition, mutex);
}

void condition_wait_for(thread_condition *condition, thread_mutex *mutex, double seconds)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    long long nanoseconds = until.tv_nsec + (long long)(seconds * NANOSECONDS);
    until.tv_sec += (time_t)(nanoseconds / NANOSECONDS);
    until.tv_nsec = (long)(nanoseconds % NANOSECONDS);
    pthread_cond_timedwait(condition, mutex, &until);
}

void condition_broadcast(thread_condition *condition)
{
    pthread_cond_broadcast(condition);
}

#endif
