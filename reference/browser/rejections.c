/* Source: HTML, "notify about rejected promises" and HostPromiseRejectionTracker. */
#include "browser.h"

/* In place of a notice's id, which the program may now give to something else. */
enum { HANDLED_IN_TIME = 0 };

void web_rejection_handle(struct page *page, uint32_t id)
{
    struct notice *unqueued = item_find(&page->rejected, id);
    struct notice *notice = unqueued ? NULL : item_find(&page->notices, id);
    if (unqueued) {
        item_delete(page, unqueued);
    } else if (notice) {
        notice->item.id = HANDLED_IN_TIME;
    } else { /* Its unhandledrejection event is over. */
        notice = item_new(page, &page->notices, sizeof *notice, id);
        notice->kind = LO_CALL_HANDLED;
        notice->ends_task = true;
    }
}

void web_rejections_notify(struct page *page)
{
    for (struct notice *notice; (notice = lo_list_first(&page->rejected));) {
        lo_list_append(&page->notices, &notice->item.link);
        notice->kind = LO_CALL_UNHANDLED;
        notice->ends_task = lo_list_empty(&page->rejected);
    }
}

/* A notice stays listed while its listeners run, so a handler that they add is still in time. */
void web_notice_run(struct page *page)
{
    page->notifying = true;
    for (bool ended = false; !ended;) {
        struct notice *notice = lo_list_first(&page->notices);
        if (notice->item.id != HANDLED_IN_TIME)
            page_callback(page, (struct lo_call){.kind = notice->kind,
                                                 .id = notice->item.id,
                                                 .queue = LO_QUEUE_REJECTIONS,
                                                 .rule = LO_RULE_WEB_REJECTION});
        ended = notice->ends_task;
        item_delete(page, notice);
    }
    page->notifying = false;
}

bool web_rejection_waits(const struct page *page)
{
    int tasks = 0;
    EACH_ITEM (notice, notice, &page->notices)
        tasks += notice->ends_task;
    return tasks > page->notifying || !lo_list_empty(&page->rejected);
}

void web_rejections_visit(struct page *page, struct lo_visitor *visitor)
{
    EACH_ITEM (notice, notice, &page->notices) {
        if (notice->item.id != HANDLED_IN_TIME)
            lo_visit_task(visitor, LO_QUEUE_REJECTIONS, notice->item.id);
        lo_visit_word(visitor, (uint64_t)notice->kind << 1 | notice->ends_task);
    }
    lo_visit_word(visitor, UINT64_MAX);
}
