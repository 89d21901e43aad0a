/* Threads and locks. In a portable build no thread can be started, and the locks do nothing. */
#ifndef SOLVER_PLATFORM_THREAD_H
#define SOLVER_PLATFORM_THREAD_H

#include <stdbool.h>

#ifdef BITSOLVE_PORTABLE
typedef char thread_id, thread_mutex, thread_condition;
#else
#include <pthread.h>
typedef pthread_t thread_id;
typedef pthread_mutex_t thread_mutex;
typedef pthread_cond_t thread_condition;
#endif

/* For the pool. A thread has stack enough for any search. False if the system refuses. */
bool thread_start(thread_id *thread, void *(*run)(void *), void *argument);
void thread_join(thread_id thread);

void mutex_init(thread_mutex *mutex);
void mutex_destroy(thread_mutex *mutex);
void mutex_lock(thread_mutex *mutex);
void mutex_unlock(thread_mutex *mutex);

void condition_init(thread_condition *condition);
void condition_destroy(thread_condition *condition);
/* Call it in a loop, and only for what another thread that is running will bring about. */
void condition_wait(thread_condition *condition, thread_mutex *mutex);
/* The same, but it returns after this long at the latest. */
void condition_wait_for(thread_condition *condition, thread_mutex *mutex, double seconds);
/* Wakes all who wait. */
void condition_broadcast(thread_condition *condition);

#endif
