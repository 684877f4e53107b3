// Only for tests. Wine 8 lacks bcryptprimitives.dll, which every Rust program imports for this function.

#include <windows.h>
// This header needs the one above.
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
