// SPDX-License-Identifier: MIT
#include "random.h"

#include <errno.h>
#include <pthread.h>
#include <sys/random.h>

int sha3pl_draw(uint8_t *bytes, size_t len)
{
    int saved_errno = errno;
    int cancel_state;
    int status = 0;

    // A thread that was cancelled in getrandom would leave seeds unwiped, and a batch uncollected.
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    for (size_t done = 0; done < len && status == 0;) {
        ssize_t count = getrandom(bytes + done, len - done, 0);

        if (count > 0) {
            done += count;
        } else if (count == 0 || errno != EINTR) {
            status = count == 0 ? -EIO : -errno;
        }
    }
    pthread_setcancelstate(cancel_state, NULL);
    errno = saved_errno;
    return status;
}
