/* SPDX-License-Identifier: MIT */
/*
 * The link between the board's init and the host: 32-bit registers, by index.
 *
 * A call is complete when the write to LINK_CALL is, and takes no board time.
 */
#ifndef VBOARD_LINK_REGISTERS_H
#define VBOARD_LINK_REGISTERS_H

enum link_register {
    /* The caller's virtual address of a buffer that is locked in memory. */
    LINK_BUFFER_LOW,
    LINK_BUFFER_HIGH,
    LINK_LENGTH,
    LINK_STREAM,
    LINK_CALL,
    /* Read: the last call's count of bytes, or an enum link_failure. */
    LINK_RESULT,
    /* Any process may use these, as init does not. Writing an enum link_fault injects it. */
    LINK_FAULT_AFTER,
    LINK_FAULT_AMOUNT,
    LINK_FAULT,
    LINK_FAULTS_STRUCK,
    LINK_REGISTER_COUNT,
};

enum link_call {
    /* Gives 0 at the end of the stream. */
    LINK_READ,
    /* Writes everything, and holds the whole board still for as long as the host's reader needs. */
    LINK_WRITE,
    LINK_START_COUNTING,
    /* Adds the counts since LINK_START_COUNTING to the report. */
    LINK_STOP_COUNTING,
    /* The run fails if LINK_HEARTBEAT_LIMIT_S board seconds pass without one. */
    LINK_HEARTBEAT,
};

enum link_stream {
    LINK_STDIN,
    LINK_STDOUT,
    LINK_STDERR,
    /* What to run. sim/vboard/protocol.py describes this and the report. */
    LINK_REQUEST,
    LINK_REPORT,
    LINK_STREAM_COUNT,
};

enum link_failure {
    /* Standard input has nothing yet. The interrupt is raised when it has, until the next read. */
    LINK_NOT_READY = -1,
    /* The stream is a pipe without a reader. */
    LINK_REFUSED = -2,
    /* The buffer's page is being moved. Nothing was transferred: touch it and call again. */
    LINK_UNMAPPED = -3,
};

/* docs/use/virtual-board.md says what each does, and what AFTER and AMOUNT count. */
enum link_fault {
    LINK_FAULT_CLEAR,
    LINK_FAULT_LOST_INTERRUPT,
    LINK_FAULT_REPEATED_INTERRUPT,
    LINK_FAULT_READ_ERROR,
    LINK_FAULT_WRITE_ERROR,
    LINK_FAULT_WRONG_DATA,
    LINK_FAULT_STALL,
    LINK_FAULT_WRONG_IDENTITY,
    LINK_FAULT_WRONG_VERSION,
    LINK_FAULT_RESET,
    LINK_FAULT_CLOCK_OFF,
    LINK_FAULT_KINDS,
};

#define LINK_FOR_GOOD 0xffffffffU
#define LINK_MAX_LENGTH 65536
#define LINK_HEARTBEAT_LIMIT_S 60

#endif
