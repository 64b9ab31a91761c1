// The header as it was before C++ had namespaces.
#pragma once

#include <fstream>
#include <iostream.h>

using std::fstream;
using std::ifstream;
using std::ofstream;
