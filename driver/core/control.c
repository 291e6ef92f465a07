// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/bitfield.h>
#include <linux/clk.h>
#include <linux/delay.h>
#include <linux/dma-mapping.h>
#include <linux/iopoll.h>

#include "core/control.h"
#include "core/device.h"
#include "core/parameters.h"
#include "core/ring.h"
#include "generated/sha3pl_regs.h"

/* Checks that the registers are a sha3pl's, and reads what it can do. */
int sha3pl_identify(struct sha3pl_dev *dev)
{
	u32 id = readl(dev->regs + SHA3PL_REG_ID);
	u32 version, caps, addr_bits;

	if (id != SHA3PL_ID_VALUE)
		return dev_err_probe(dev->device, -ENODEV,
				     "identity is %#010x, not %#010x: is the right bitstream loaded?\n",
				     id, SHA3PL_ID_VALUE);
	version = readl(dev->regs + SHA3PL_REG_VERSION);
	if (FIELD_GET(SHA3PL_VERSION_MAJOR, version) != 1)
		return dev_err_probe(dev->device, -ENODEV,
				     "hardware version %#010x needs another driver\n", version);
	caps = readl(dev->regs + SHA3PL_REG_CAPS);
	addr_bits = FIELD_GET(SHA3PL_CAPS_ADDR_BITS, caps);
	if (FIELD_GET(SHA3PL_CAPS_RINGS, caps) < SHA3PL_RINGS || addr_bits < 32 || addr_bits > 64)
		return dev_err_probe(dev->device, -ENODEV,
				     "the hardware lacks a ring or address bits\n");

	dev->hw_opcodes = readl(dev->regs + SHA3PL_REG_OPCODES);
	dev->info.hw_schemes = readl(dev->regs + SHA3PL_REG_SCHEMES);
	WRITE_ONCE(dev->info.schemes, 0);
	dev->info.hw_version = version;
	dev->info.clock_hz = clk_get_rate(dev->clk);
	dev->info.data_bytes = FIELD_GET(SHA3PL_CAPS_DATA_BYTES, caps);
	dev->info.rounds = FIELD_GET(SHA3PL_CAPS_ROUNDS, caps);
	dma_set_max_seg_size(dev->device, SHA3PL_MAX_MAPPING);
	return dma_set_mask_and_coherent(dev->device, DMA_BIT_MASK(addr_bits));
}

static void sha3pl_stop_accepting(struct sha3pl_dev *dev)
{
	WRITE_ONCE(dev->accepting, false);
	dev->trusted = false;
}

/* Resets the device. Returns 0 once it has stopped, and has no transfer under way. */
static int sha3pl_drain(struct sha3pl_dev *dev)
{
	u32 status;

	/* After reprogramming, these may be another design's registers. */
	if (readl(dev->regs + SHA3PL_REG_ID) != SHA3PL_ID_VALUE)
		return -ENODEV;
	writel(0, dev->regs + SHA3PL_REG_IRQ_ENABLE);
	writel(SHA3PL_CONTROL_RESET, dev->regs + SHA3PL_REG_CONTROL);
	/* Long enough for the whole reset, unless the bus has stalled. */
	usleep_range(20, 40);
	return readl_poll_timeout(dev->regs + SHA3PL_REG_STATUS, status,
				  !(status & SHA3PL_STATUS_RESETTING), 10 * USEC_PER_MSEC,
				  READ_ONCE(sha3pl_timeout_ms) * USEC_PER_MSEC);
}

/*
 * Resets the device, and fails every run that has not ended. No two calls can
 * overlap: one caller is the watchdog, and the others run while it is cancelled.
 */
int sha3pl_halt(struct sha3pl_dev *dev)
{
	bool was_running;
	int err;

	spin_lock_irq(&dev->lock);
	was_running = dev->running;
	dev->running = false;
	sha3pl_stop_accepting(dev);
	spin_unlock_irq(&dev->lock);

	err = sha3pl_drain(dev);
	if (err && was_running)
		dev_err(dev->device, "the reset failed; memory that the device may write is set aside\n");

	spin_lock_irq(&dev->lock);
	/* If we never started the device, it has none of our addresses, and cannot write there. */
	WRITE_ONCE(dev->bus_in_doubt, err && (was_running || dev->bus_in_doubt));
	dev->faulted = false;
	sha3pl_rings_fail(dev, !err);
	spin_unlock_irq(&dev->lock);
	return err;
}

/* Afterwards the rings take the runs that test the device, and no others. */
int sha3pl_start(struct sha3pl_dev *dev)
{
	int err = sha3pl_halt(dev);

	if (err)
		return dev_err_probe(dev->device, err, "the bus does not drain\n");
	spin_lock_irq(&dev->lock);
	sha3pl_rings_program(dev);
	writel(SHA3PL_CONTROL_ENABLE, dev->regs + SHA3PL_REG_CONTROL);
	dev->running = true;
	dev->irq_enable = 0;
	sha3pl_rings_update_interrupts(dev);
	dev->watchdog_armed = false;
	dev->missed_interrupt = false;
	WRITE_ONCE(dev->accepting, true);
	spin_unlock_irq(&dev->lock);
	dev->irq_on = true;
	enable_irq(dev->irq);
	return 0;
}

/* Opens the rings to everyone, unless the device has failed since it was started. */
void sha3pl_trust(struct sha3pl_dev *dev)
{
	spin_lock_irq(&dev->lock);
	dev->trusted = dev->accepting;
	spin_unlock_irq(&dev->lock);
}

static bool sha3pl_reap_all(struct sha3pl_dev *dev)
{
	bool done;

	spin_lock_irq(&dev->lock);
	sha3pl_rings_reap(dev);
	done = dev->faulted || !sha3pl_rings_have_work(dev);
	spin_unlock_irq(&dev->lock);
	return done;
}

/* Ends every run. Afterwards nothing touches a register, so the clock may go. */
void sha3pl_stop(struct sha3pl_dev *dev)
{
	bool done;

	spin_lock_irq(&dev->lock);
	sha3pl_stop_accepting(dev);
	spin_unlock_irq(&dev->lock);
	cancel_delayed_work_sync(&dev->watchdog);

	/* Gives the runs in flight time to end. The halt fails any that do not. */
	read_poll_timeout(sha3pl_reap_all, done, done, 1000,
			  READ_ONCE(sha3pl_timeout_ms) * USEC_PER_MSEC, false, dev);
	if (dev->running || dev->bus_in_doubt)
		sha3pl_halt(dev);
	if (dev->irq_on)
		disable_irq(dev->irq);
	dev->irq_on = false;
}
