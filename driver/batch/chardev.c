// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>

#include "batch/chardev.h"
#include "batch/client.h"

static int sha3pl_chardev_open(struct inode *inode, struct file *file)
{
	file->private_data = sha3pl_client_open();
	return file->private_data ? nonseekable_open(inode, file) : -ENOMEM;
}

static int sha3pl_chardev_release(struct inode *inode, struct file *file)
{
	sha3pl_client_close(file->private_data);
	return 0;
}

static long sha3pl_chardev_ioctl(struct file *file, unsigned int cmd, unsigned long arg)
{
	return sha3pl_client_ioctl(file->private_data, cmd, (void __user *)arg);
}

static const struct file_operations sha3pl_chardev_fops = {
	.owner = THIS_MODULE,
	.open = sha3pl_chardev_open,
	.release = sha3pl_chardev_release,
	.unlocked_ioctl = sha3pl_chardev_ioctl,
	.compat_ioctl = compat_ptr_ioctl,
};

static struct miscdevice sha3pl_chardev = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "sha3pl",
	.fops = &sha3pl_chardev_fops,
};

int sha3pl_chardev_register(void)
{
	return misc_register(&sha3pl_chardev);
}

void sha3pl_chardev_unregister(void)
{
	misc_deregister(&sha3pl_chardev);
}
