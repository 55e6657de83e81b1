#pragma once

#include <jansson.h>

#include "core/buffer.h"

// Adds an object as YAML: a line a member, and a short value on its member's line as JSON.
void bg_yaml_write(BgBuffer *out, json_t *object);
