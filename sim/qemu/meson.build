# SPDX-License-Identifier: GPL-2.0-or-later
system_ss.add(files('accelerator.c', 'host_folder.c', 'host_link.c', 'placement.c'))
specific_ss.add(files('locate.c'))
