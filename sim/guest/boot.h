/* SPDX-License-Identifier: MIT */
/* From the kernel's hand-over to a board that is ready for the command. */
#ifndef VBOARD_BOOT_H
#define VBOARD_BOOT_H

/* Mounts the file systems, opens the link to the host, sets the date and loads the driver. */
void boot(void);

/* Mounts the caller's folder and enters it: at its own path if that is free, or else at /host. */
void enter_host_folder(char *path);

#endif
