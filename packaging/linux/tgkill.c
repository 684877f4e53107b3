// The crate process-wrap calls tgkill, which glibc has only from 2.30 on. The kernel has long had it.

#include <sys/syscall.h>
#include <unistd.h>

int tgkill(int process, int thread, int signal) {
    return (int)syscall(SYS_tgkill, process, thread, signal);
}
