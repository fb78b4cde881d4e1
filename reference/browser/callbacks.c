/* Running one callback. Source: HTML, "clean up after running script" and "report an exception". */
#include "browser.h"

void *item_new(struct page *page, struct lo_link *list, size_t size, uint32_t id)
{
    struct item *item = lo_alloc(page->loop, size);
    item->id = id;
    lo_list_init(&item->link);
    lo_list_append(list, &item->link);
    return item;
}

/* Programs mostly name their oldest or newest item, so search from both ends. */
void *item_find(struct lo_link *list, uint32_t id)
{
    for (struct lo_link *old = list->next, *new = list->prev; old != list;
         old = old->next, new = new->prev) {
        if (((struct item *)old)->id == id)
            return old;
        if (((struct item *)new)->id == id)
            return new;
    }
    return NULL;
}

void item_delete(struct page *page, void *item)
{
    if (item)
        lo_list_remove(item);
    lo_free(page->loop, item);
}

void items_visit(struct lo_link *list, enum lo_queue queue, struct lo_visitor *visitor)
{
    LO_EACH (item, item, list)
        lo_visit_task(visitor, queue, item->id);
    lo_visit_word(visitor, UINT64_MAX);
}

bool page_departs(struct page *page, enum departure departure)
{
    if (!page->departures[departure])
        page->departures[departure] = lo_choose(page->loop, 2) ? 1 : -1;
    return page->departures[departure] > 0;
}

static bool throws(struct page *page, struct lo_call call)
{
    if (page->starved)
        return false;
    struct lo_result result = page->program->call(page->program->self, &call);
    page->starved = call.kind == LO_CALL_MICROTASKS && result.microtasks && !result.threw;
    page->microtasks = result.microtasks && !page->starved;
    return result.threw;
}

/* With `later`, the listeners of the error event become steps of the running task. */
static void report(struct page *page, enum lo_queue queue, bool later)
{
    throws(page,
           (struct lo_call){
               .kind = LO_CALL_UNCAUGHT, .a = later, .queue = queue, .rule = LO_RULE_WEB_ERROR});
}

static void checkpoint(struct page *page)
{
    struct lo_call call = {
        .kind = LO_CALL_MICROTASKS, .queue = LO_QUEUE_MICROTASKS, .rule = LO_RULE_WEB_CHECKPOINT};
    int level = page->nesting.strict;
    page->nesting.strict = 0;
    while (page->microtasks)
        if (throws(page, call))
            report(page, LO_QUEUE_MICROTASKS, false);
    page->nesting.strict = level;
    web_rejections_notify(page);
}

/* A script's exception is reported before its checkpoint. Web IDL reports that of a callback after
 * the checkpoint, and browsers before. */
void page_callback(struct page *page, struct lo_call call)
{
    for (;;) {
        if (throws(page, call))
            report(page, call.queue,
                   call.kind != LO_CALL_MAIN && !page_departs(page, ERROR_BEFORE_CHECKPOINT));
        checkpoint(page);
        if (lo_list_empty(&page->steps))
            return;
        struct item *step = (struct item *)page->steps.prev;
        call = page_task(step->id, call.queue, call.rule);
        item_delete(page, step);
    }
}
