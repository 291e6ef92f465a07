// SPDX-License-Identifier: GPL-2.0-or-later
#include "lines.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { PAGE_BYTES = 4096, PAGE_LINES = PAGE_BYTES / LINE_BYTES };

/* A ZynqMP's DRAM ends below this. */
#define ADDRESS_SPACE (1ULL << 36)

struct line {
    /* A bit for each byte that the CPU has written since the line was last cleaned. */
    uint64_t dirty;
    /* A bit for each byte whose value in DRAM is known, because the device moved it. */
    uint64_t moved;
    uint64_t last_writer;
    /* The device has written it since it was last invalidated. */
    bool is_stale;
};

struct page {
    struct line lines[PAGE_LINES];
    uint8_t *moved_bytes;
    bool is_coherent;
};

uint64_t lines_stale_count;

/* The host gives this array memory only where it is written. */
static struct page *pages[ADDRESS_SPACE / PAGE_BYTES];

static struct page *page_at(uint64_t physical)
{
    g_assert(physical < ADDRESS_SPACE);
    struct page **page = &pages[physical / PAGE_BYTES];

    if (!*page) {
        *page = g_new0(struct page, 1);
    }
    return *page;
}

static struct line *line_at(uint64_t physical)
{
    return &page_at(physical)->lines[physical % PAGE_BYTES / LINE_BYTES];
}

static uint64_t bytes_of(struct span span)
{
    return UINT64_MAX >> (LINE_BYTES - span.length) << (span.physical % LINE_BYTES);
}

static const char *fault(const char *what, struct span span, uint64_t pc)
{
    return g_strdup_printf("cache fault: %s (address %#" PRIx64 ", the CPU's code at %#" PRIx64 ")",
                           what, span.physical, pc);
}

const char *lines_cpu_read(struct span span, uint64_t pc)
{
    if (line_at(span.physical)->is_stale) {
        return fault("the CPU read a line that the device wrote, without invalidating it", span,
                     pc);
    }
    return NULL;
}

const char *lines_cpu_wrote(struct span span, uint64_t pc)
{
    struct line *line = line_at(span.physical);

    if (line->is_stale) {
        return fault("the device and then the CPU wrote one line, with no invalidation between",
                     span, pc);
    }
    page_at(span.physical)->is_coherent = false;
    line->dirty |= bytes_of(span);
    line->last_writer = pc;
    return NULL;
}

void lines_cpu_wrote_uncached(uint64_t physical)
{
    page_at(physical)->is_coherent = true;
}

static void remember(struct span span, const uint8_t *data)
{
    struct page *page = page_at(span.physical);

    if (!page->moved_bytes) {
        page->moved_bytes = g_malloc0(PAGE_BYTES);
    }
    memcpy(page->moved_bytes + (span.physical % PAGE_BYTES), data, span.length);
    line_at(span.physical)->moved |= bytes_of(span);
}

const char *lines_device_read(struct span span, const uint8_t *data)
{
    const struct line *line = line_at(span.physical);

    /* An input may share its line with variables that change meanwhile, so this goes by bytes. */
    if (line->dirty & bytes_of(span)) {
        return fault("the device read a line that the CPU wrote and did not clean", span,
                     line->last_writer);
    }
    remember(span, data);
    return NULL;
}

const char *lines_device_wrote(struct span span, const uint8_t *data)
{
    struct line *line = line_at(span.physical);

    if (line->dirty) {
        return fault("the CPU and then the device wrote one line, with no cleaning between", span,
                     line->last_writer);
    }
    if (!page_at(span.physical)->is_coherent) {
        lines_stale_count += !line->is_stale;
        line->is_stale = true;
        remember(span, data);
    }
    return NULL;
}

void lines_clean(uint64_t physical)
{
    struct line *line = line_at(physical);

    line->moved &= ~line->dirty;
    line->dirty = 0;
}

void lines_invalidate(uint64_t physical)
{
    struct line *line = line_at(physical);

    lines_stale_count -= line->is_stale;
    line->is_stale = false;
    line->dirty = 0;
}

void lines_write_left_in_dram(FILE *output)
{
    for (size_t number = 0; number < G_N_ELEMENTS(pages); number++) {
        const struct page *page = pages[number];

        for (size_t at = 0; page && page->moved_bytes && at < PAGE_BYTES; at++) {
            const struct line *line = &page->lines[at / LINE_BYTES];
            const uint64_t hidden = line->moved & line->dirty;

            if (hidden) {
                fputc((hidden >> (at % LINE_BYTES)) & 1 ? page->moved_bytes[at] : 0, output);
            }
        }
    }
}
