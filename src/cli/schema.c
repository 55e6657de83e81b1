#include "cli/subcommands.h"
#include "contracts/settings.h"
#include "server/host/hosted.h"
#include "server/schema/openapi.h"

bool bg_run_schema(BgRun *run) {
    BgSettings settings = bg_default_settings();
    run->realm = bg_hosted_create(&settings, run->balance, &run->why);
    if (!run->realm || !(bg_openapi_write(run->realm, &run->text) || bg_realm_refused(run))) {
        return false;
    }
    fputs(bg_buffer_text(&run->text), stdout);
    return true;
}
