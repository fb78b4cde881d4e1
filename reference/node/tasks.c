/* Finds a task by the program's id. Their low bits are a good hash. */
#include "node.h"

#include <assert.h>

static struct task **bucket(const struct task_index *index, uint32_t id)
{
    return &index->buckets[id & (index->size - 1)];
}

static void insert(struct task_index *index, struct task *task)
{
    task->same_bucket = *bucket(index, task->id);
    *bucket(index, task->id) = task;
}

static void grow(struct node *node)
{
    struct task_index old = node->index;
    node->index.size = old.size ? 2 * old.size : 8;
    node->index.buckets =
        (struct task **)lo_alloc(node->loop, node->index.size * sizeof(struct task *));
    for (size_t i = 0; i < old.size; i++)
        for (struct task *task = old.buckets[i], *next; task; task = next) {
            next = task->same_bucket;
            insert(&node->index, task);
        }
    lo_free(node->loop, (void *)old.buckets);
}

void *task_new(struct node *node, size_t size, enum lo_queue queue, uint32_t id)
{
    struct task *task = lo_alloc(node->loop, size);
    lo_list_init(&task->link);
    task->id = id;
    task->queue = queue;
    assert(id && !task_find(node, id));
    if (node->index.count++ == node->index.size)
        grow(node);
    insert(&node->index, task);
    return task;
}

void *task_find(const struct node *node, uint32_t id)
{
    struct task *task = node->index.size ? *bucket(&node->index, id) : NULL;
    while (task && task->id != id)
        task = task->same_bucket;
    return task;
}

void task_forget(struct node *node, struct task *task)
{
    struct task **at = bucket(&node->index, task->id);
    while (*at != task)
        at = &(*at)->same_bucket;
    *at = task->same_bucket;
    node->index.count--;
    lo_list_remove(&task->link);
}

void task_delete(struct node *node, struct task *task)
{
    task_forget(node, task);
    lo_free(node->loop, task);
}

void tasks_visit(struct lo_link *tasks, struct lo_visitor *visitor)
{
    LO_EACH (task, task, tasks) {
        lo_visit_task(visitor, task->queue, task->id);
        lo_visit_word(visitor, task->referenced);
    }
    lo_visit_word(visitor, UINT64_MAX);
}
