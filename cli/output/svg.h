#include "cli/output/draw.h"
