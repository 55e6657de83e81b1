#include "server/schema/openapi.h"

#include <stdio.h>
#include <stdlib.h>

#include "contracts/actions.h"
#include "server/host/acts.h"
#include "server/schema/operations.h"
#include "server/schema/types.h"
#include "server/schema/yaml.h"

#define HEADING "# Printed by `bogatyri schema`. Edit the shapes in src/, then run `make schema`."
#define ABOUT \
    "Commands change a realm, views read it, events hint that a view is out of date. Times are " \
    "game seconds since the realm began, and rates are per game hour. A refusal changes nothing. " \
    "Later releases add routes, members and codes; they rename and drop none."
#define ABOUT_KEY \
    "The same player's key again gives the first success and no second effect, across a restart " \
    "too. With another command or other arguments it is a 400. The realm keeps its latest 25,000 " \
    "to 500,000, by its size."
#define ABOUT_PROBLEM \
    "An RFC 9457 problem document. 400 malformed, out of range, or a field unknown or given " \
    "twice; 401 not signed in; 403 forbidden; 404 unknown or somebody else's; 405 wrong method; " \
    "409 refused by the rules; 413 too large; 429 too often; 500 a fault in the server; 503 " \
    "cannot store."

static json_t *content(const char *media_type, json_t *schema) {
    return json_pack("{s:{s:o}}", media_type, "schema", schema);
}

static json_t *as_query(json_t *arguments) {
    json_t *parameters = json_array();
    const json_t *required = json_object_get(arguments, "required");
    size_t next = 0;
    const char *name = NULL;
    json_t *type = NULL;
    json_object_foreach (json_object_get(arguments, "properties"), name, type) {
        const char *wanted = json_string_value(json_array_get(required, next));
        bool needed = wanted && strcmp(wanted, name) == 0;
        next += needed;
        json_array_append_new(parameters,
                              json_pack("{s:s,s:s,s:o*,s:O}", "name", name, "in", "query",
                                        "required", needed ? json_true() : NULL, "schema", type));
    }
    return parameters;
}

static void add_arguments(BgTypes *types, json_t *to, const BgOperation *operation) {
    json_t *arguments = bg_type_of_shape(types, operation->arguments, BG_OF_ARGUMENTS);
    if (operation->post) {
        json_t *needed = json_object_get(arguments, "required") ? json_true() : NULL;
        json_object_set_new(to, "requestBody",
                            json_pack("{s:o*,s:o}", "required", needed, "content",
                                      content("application/json", json_incref(arguments))));
    } else if (operation->arguments->count > 0) {
        json_object_set_new(to, "parameters", as_query(arguments));
    }
    json_decref(arguments);
}

static json_t *security_of(BgAudience audience) {
    if (audience == BG_FOR_EITHER) {
        return json_pack("[{},{s:[]},{s:[]}]", "bearer", "cookie");
    }
    return audience == BG_FOR_ANYONE ? json_array() : NULL;
}

// Returns the path's item.
static json_t *add_operation(BgTypes *types, json_t *paths, const BgOperation *operation) {
    if (!operation->about) {
        types->failed =
            !bg_refuse(types->realm, BG_INTERNAL, "%s has no `about`.", operation->path);
    }
    json_t *entry = json_pack("{s:s,s:s*,s:o*}", "operationId", operation->id, "description",
                              operation->about, "security", security_of(operation->audience));
    if (operation->arguments) {
        add_arguments(types, entry, operation);
    }
    json_t *reply =
        operation->text_type
            ? content(operation->text_type, json_pack("{s:s}", "type", "string"))
            : content("application/json", bg_type_of_shape(types, operation->reply, BG_OF_RESULTS));
    json_object_set_new(entry, "responses",
                        json_pack("{s:{s:s,s:o},s:{s:s}}", "200", "description",
                                  operation->post ? "Done. Any change is on disk." : "The answer.",
                                  "content", reply, "default", "$ref",
                                  "#/components/responses/Problem"));
    json_t *item = json_pack("{s:o}", operation->post ? "post" : "get", entry);
    json_object_set_new(paths, operation->path, item);
    return item;
}

static void add_action(BgTypes *types, json_t *paths, const BgAction *action, bool is_command) {
    char path[96];
    snprintf(path, sizeof path, "/api/v1/%s/%s", is_command ? "commands" : "views", action->name);
    BgOperation operation = {path,
                             action->name,
                             action->about,
                             action->arguments,
                             bg_result_shape(types->realm, action),
                             .post = is_command};
    json_t *item = add_operation(types, paths, &operation);
    if (is_command) {
        json_object_set_new(item, "parameters",
                            json_pack("[{s:s}]", "$ref", "#/components/parameters/IdempotencyKey"));
    }
}

static void add_moderation(BgTypes *types, json_t *paths, const BgAdminCall *call, bool is_act) {
    char path[96];
    char id[64];
    snprintf(path, sizeof path, "/api/v1/moderation/%s", call->name);
    snprintf(id, sizeof id, "moderation_%s", call->name);
    if (call->about) {
        add_operation(
            types, paths,
            &(BgOperation){path, id, call->about, call->arguments, call->reply, .post = is_act});
    }
}

static json_t *all_paths(BgTypes *types) {
    json_t *paths = json_object();
    for (const BgOperation *operation = bg_operations; operation->path; operation++) {
        add_operation(types, paths, operation);
    }
    BgAdminCall call;
    for (int i = 0; bg_oversight_at(i, &call); i++) {
        add_moderation(types, paths, &call, false);
    }
    for (int i = 0; bg_act_at(i, &call); i++) {
        add_moderation(types, paths, &call, true);
    }
    BG_EACH_EXTENSION (types->realm, bg_commands, command) {
        add_action(types, paths, command, true);
    }
    BG_EACH_EXTENSION (types->realm, bg_views, view) {
        add_action(types, paths, view, false);
    }
    return paths;
}

static void add_events(BgTypes *types) {
    int count = 0;
    size_t most = (size_t)bg_extension_count(types->realm, &bg_event_kinds);
    const BgShape **shapes = bg_scratch(types->realm, most * sizeof(void *));
    json_t *details = json_object();
    json_t *names = bg_type_of_choices(types, &bg_event_kinds);
    BG_EACH_EXTENSION (types->realm, bg_event_kinds, kind) {
        shapes[count++] = kind->details;
        json_object_set_new(details, kind->name,
                            bg_type_of_shape(types, kind->details, BG_OF_RESULTS));
    }
    json_object_set_new(types->components, "EventDetails",
                        json_pack("{s:s,s:s,s:O,s:o}", "type", "object", "description",
                                  "What each event has besides `at` and `player`.", "required",
                                  json_object_get(names, "enum"), "properties", details));
    json_object_set_new(types->components, "EventName", names);
    json_object_set_new(types->components, "Event",
                        bg_type_of_union(types, &bg_event_heading_shape, shapes, count));
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static json_t *sorted(BgRealm *realm, json_t *object) {
    const char **names = bg_scratch(realm, json_object_size(object) * sizeof(char *));
    size_t count = 0;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (object, name, value) {
        names[count++] = name;
    }
    qsort((void *)names, count, sizeof(char *), by_name);
    json_t *result = json_object();
    for (size_t i = 0; i < count; i++) {
        json_object_set(result, names[i], json_object_get(object, names[i]));
    }
    return result;
}

static json_t *all_components(BgTypes *types) {
    add_events(types);
    json_t *problem = content("application/problem+json",
                              bg_type_of_shape(types, &bg_problem_shape, BG_OF_RESULTS));
    json_t *schemes =
        json_pack("{s:{s:s,s:s},s:{s:s,s:s,s:s}}", "bearer", "type", "http", "scheme", "bearer",
                  "cookie", "type", "apiKey", "in", "cookie", "name", "bogatyri");
    json_t *key = json_pack("{s:s,s:s,s:s,s:{s:s,s:i,s:i}}", "name", "Idempotency-Key", "in",
                            "header", "description", ABOUT_KEY, "schema", "type", "string",
                            "minLength", 1, "maxLength", 255);
    return json_pack("{s:o,s:{s:o},s:{s:{s:s,s:o}},s:o}", "securitySchemes", schemes, "parameters",
                     "IdempotencyKey", key, "responses", "Problem", "description", ABOUT_PROBLEM,
                     "content", problem, "schemas", sorted(types->realm, types->components));
}

static bool write_document(BgRealm *realm, void *context) {
    BgBuffer *out = context;
    BgTypes types = {realm, json_object()};
    json_t *info = json_pack("{s:s,s:s,s:{s:s,s:s},s:s}", "title", "Bogatyri", "version", "1",
                             "license", "name", "MIT", "identifier", "MIT", "description", ABOUT);
    json_t *paths = all_paths(&types);
    json_t *document = json_pack("{s:s,s:o,s:[{s:s}],s:[{s:[]},{s:[]}],s:o,s:o}", "openapi",
                                 "3.1.0", "info", info, "servers", "url", "/", "security", "bearer",
                                 "cookie", "paths", paths, "components", all_components(&types));
    bg_buffer_clear(out);
    bg_buffer_add_text(out, HEADING);
    bg_yaml_write(out, document);
    bool whole = document && !out->failed;
    json_decref(document);
    json_decref(types.components);
    return !types.failed && (whole || bg_refuse(realm, BG_INTERNAL, "Memory ran out."));
}

bool bg_openapi_write(BgRealm *realm, BgBuffer *out) {
    return bg_rehearse(realm, write_document, out);
}
