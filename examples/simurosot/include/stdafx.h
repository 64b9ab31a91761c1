// Sources ask for "stdafx.h", while the file beside them, if there is one, is called StdAfx.h.
#pragma once

#include <windows.h>
#if __has_include(<StdAfx.h>)
#include <StdAfx.h>
#endif
