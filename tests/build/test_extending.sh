# shellcheck shell=bash disable=SC2016,SC2154
# A copy of the game takes the module of docs/extending.md, a troop type and a mission. At each
# step it either works, or the build fails and names what is missing.

cp -R "$project"/{src,include,balance,packaging} .
succeeds cmake -S . -B build -G Ninja -DBOGATYRI_CLIENT=OFF -DBOGATYRI_OPTIMISE=-O0 ||
    { cat "$scratch/output"; exit 1; }

# from_manual PATH: appends the manual's block that begins by naming that file.
from_manual() {
    mkdir -p "$(dirname "$1")"
    sed -En "\\%^(//|#) $1\$%,/^\`\`\`/p" "$project/docs/extending.md" | sed '1d; $d' >>"$1"
}

# enlist FILE LIST ITEM: appends to a macro's list.
enlist() {
    sed -i "/^#define $2(X)/,/[^\\\\]\$/s/[^\\\\]\$/& $3/" "$1"
}

builds() {
    succeeds cmake --build build --target bogatyri
}

lacks() {
    ! builds && said "$1"
}

# plays LINE...: Ilya's commands and views, none of which is refused.
plays() {
    printf '{"as":"Ilya",%s}\n' "$@" >scenario
    succeeds build/bogatyri play <scenario && ! said '"status":'
}

enlist src/contracts/words.h BG_BUILDING_LIST 'X(BG_BATHHOUSE, "bathhouse")'
enlist src/contracts/words.h BG_TROOP_LIST 'X(BG_PIKEMAN, "pikeman")'
enlist src/contracts/march.h BG_MISSION_LIST 'X(BG_VISIT, visit)'
check 'a mission with no rule is named' lacks bg_visit_mission

put src/modules/bath/visit.c '#include "contracts/missions.h"
static bool visit_targets(const BgLandmarkRule *kind) { return kind->kind == BG_CAMP; }
static BgTurnReason visit_check(BgRealm *realm, BgPlayerId player, const BgLandmark *at, bool out) {
    (void)realm, (void)player, (void)at, (void)out;
    return BG_NOT_TURNED;
}
static bool visit_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)realm, (void)march, (void)carries;
    return true;
}
BG_MISSION_RULE(BG_VISIT, visit, .hidden = false);'
check 'so is a rule that cannot arrive' lacks visit_arrive

sed -i '/^BG_MISSION_RULE/i\
static bool visit_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *at, BgNextStep *next) {\
    (void)realm, (void)march, (void)at;\
    next->cargo.of[BG_CRYSTALS] = 7;\
    return true;\
}' src/modules/bath/visit.c
from_manual src/modules/bath/module.h
from_manual src/modules/bath/module.c
from_manual balance/constants.csv
from_manual balance/effects.csv
sed -i 's|^#include "modules/bots/module.h"|#include "modules/bath/module.h"\n&|
    s|^    &bg_bots_module,|    \&bg_bath_module,\n&|' src/game/wiring.c
sed -i 's|^#include "contracts/economy.h"|&\n#include "contracts/missions.h"|
    s|BG_EXTEND_ONE(bg_commands|BG_EXTEND_ONE(bg_mission_rules, \&bg_visit_mission), &|' src/modules/bath/module.c
check 'so is a building with no row' lacks 'buildings.csv.*bathhouse'

from_manual balance/buildings.csv
check 'and a troop type with no row' lacks 'troops.csv.*pikeman'

sed -n 's/^infantry,/pikeman,/p' "$project/balance/troops.csv" >>balance/troops.csv
check 'or with no column' lacks 'no column "pikeman"'

grep -l ',infantry,archer,' balance/*.csv | xargs sed -i '1s/$/,pikeman/; 2,$s/$/,0/'
check 'with them all it builds' builds

heats_the_bath() {
    plays '"do":"build","type":"bathhouse","x":2,"y":2' '"do":"heat"' '"view":"effects"' &&
        said '"stat":"healing_time","source":"steam"'
}

pikemen_fight() {
    plays '"view":"battle","pikeman":30,"enemy_pikeman":10' && said '"winner":"attacker"'
}

pikemen_visit() {
    plays '"view":"nearest","kind":"camp"' || return
    local tile
    tile=$(grep -Eo '"x":[0-9]+,"y":[0-9]+' "$scratch/output")
    plays '"do":"dev_set_resources","crystals":0' '"do":"march","mission":"visit",'"$tile"',"troops":{"pikeman":5}' \
        '"do":"dev_advance","seconds":600' '"view":"city"' && said '"crystals":\{"amount":7,'
}

check "the manual's command switches its effect on" heats_the_bath
check 'the troop type fights' pikemen_fight
check 'and goes on the mission, which does its own work' pikemen_visit
