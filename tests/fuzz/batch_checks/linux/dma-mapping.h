// SPDX-License-Identifier: MIT
#pragma once

struct device;
struct page;

enum dma_data_direction { DMA_BIDIRECTIONAL, DMA_TO_DEVICE };

// No check calls these.
dma_addr_t dma_map_page(struct device *, struct page *, size_t, size_t, enum dma_data_direction);
int dma_mapping_error(struct device *, dma_addr_t);
void dma_sync_single_for_cpu(struct device *, dma_addr_t, size_t, enum dma_data_direction);
void dma_sync_single_for_device(struct device *, dma_addr_t, size_t, enum dma_data_direction);
