// A stand-in for the little of Windows that strategies use.
#pragma once

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Everything is exported anyway, and there is one calling convention.
#define __declspec(how)
#define __stdcall
#define __cdecl
#define APIENTRY
#define WINAPI

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef uint32_t DWORD;
typedef void *LPVOID, *HANDLE, *HINSTANCE, *HMODULE;

#define FALSE 0
#define TRUE 1
#define MAXINT INT_MAX

enum { DLL_PROCESS_DETACH, DLL_PROCESS_ATTACH, DLL_THREAD_ATTACH, DLL_THREAD_DETACH };

// Declared with C linkage, so that Touchline can find it and call it.
extern "C" BOOL DllMain(HANDLE module, DWORD reason, LPVOID reserved);

// Windows has these as macros, which would break the standard library's headers.
template <class A, class B> auto min(A a, B b) -> decltype(a + b) { return b < a ? b : a; }
template <class A, class B> auto max(A a, B b) -> decltype(a + b) { return a < b ? b : a; }
