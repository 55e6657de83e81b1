#include "contracts/missions.h"

#include "core/transaction.h"

BG_DEFINE_EXTENSION_POINT(bg_mission_rules);
BG_DEFINE_EXTENSION_POINT(bg_landmark_rules);

_Noreturn static void lacks_rule(BgRealm *realm, const char *name) {
    BgRefusal why;
    bg_refusal_set(&why, BG_INTERNAL, "no module offers the rule of \"%s\"", name);
    bg_fault(realm, why.detail);
}

const BgMissionRule *bg_mission_rule(BgRealm *realm, BgMission mission) {
    BG_EACH_EXTENSION (realm, bg_mission_rules, rule) {
        if (rule->mission == mission) {
            return rule;
        }
    }
    lacks_rule(realm, bg_missions.names[mission]);
}

const BgLandmarkRule *bg_landmark_rule(BgRealm *realm, BgLandmarkKind kind) {
    BG_EACH_EXTENSION (realm, bg_landmark_rules, rule) {
        if (rule->kind == kind) {
            return rule;
        }
    }
    lacks_rule(realm, bg_landmark_kinds.names[kind]);
}
