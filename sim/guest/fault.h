/* SPDX-License-Identifier: MIT */
/* vboard-fault, which is init under another name. */
#ifndef VBOARD_FAULT_H
#define VBOARD_FAULT_H

#define FAULT_COMMAND "vboard-fault"

int fault_main(int argc, char **argv);

#endif
