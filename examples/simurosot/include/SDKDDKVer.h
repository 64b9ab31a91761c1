// Visual Studio's targetver.h asks for this, and needs nothing from it.
