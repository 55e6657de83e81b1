// The report's tables of how the realm stood on the last day.
#include "cli/simulation/outputs.h"
#include "cli/simulation/page.h"

#define FOREMOST 5

static const char *const fates[] = {
    [BG_NO_KIEV] = "The realm has no season.",
    [BG_KIEV_QUIET] = "The siege of Kiev has not begun.",
    [BG_KIEV_BESIEGED] = "Kiev is still besieged.",
    [BG_KIEV_SAVED] = "Kiev is saved.",
    [BG_KIEV_FALLEN] = "Kiev has fallen.",
};

const char *bg_fate_of_kiev(const BgStudy *study) {
    return fates[study->kiev.state];
}

static void write_players(FILE *out, const BgStudy *study) {
    fputs("<table><tr><th>the foremost</th><th>visits a day</th><th>glory</th></tr>\n", out);
    const BgSubject *city = bg_winner(study);
    for (int place = 0; city && place < FOREMOST; place++, city = bg_next_by_glory(study, city)) {
        fprintf(out, "<tr><td>Player %d, %s</td><td>%d</td><td>%lld</td></tr>\n",
                (int)(city - study->subjects) + 1, bg_characters.names[city->character],
                city->visits_per_day, (long long)city->figures.of[BG_GLORY_SO_FAR]);
    }
    fputs("</table>", out);
}

static void write_season(FILE *out, const BgStudy *study, const char *which) {
    const BgSiegeView *siege = &study->kiev.siege;
    fprintf(out, "<figure><h3>The outcome%s</h3><p>%s", which, bg_fate_of_kiev(study));
    if (study->kiev.state >= BG_KIEV_BESIEGED) {
        fprintf(out,
                " Of Kalin's %d regiments %d stand, with %lld of %lld soldiers. Kiev got %lld of "
                "the %lld goods that it needed.",
                siege->regiments, siege->regiments_left, (long long)siege->host_left,
                (long long)siege->host, (long long)siege->goods, (long long)siege->goods_needed);
    }
    fputs("</p>", out);
    write_players(out, study);
    fputs("</figure>\n", out);
}

static void write_circles(FILE *out, const BgStudy *study, const char *which) {
    fprintf(out,
            "<figure><h3>Circles%s</h3><p>%d in the realm, the neighbours' too. These have the "
            "most glory.</p><table><tr><th></th><th>members</th><th>outposts</th><th>glory</th>"
            "</tr>\n",
            which, study->circle_count);
    for (int32_t i = 0; i < bg_min(study->circle_count, BG_CIRCLES_SHOWN); i++) {
        const BgSeenCircle *circle = &study->circles[i];
        fputs("<tr><td>", out);
        bg_page_text(out, circle->card.name);
        fprintf(out, "%s</td><td>%d</td><td>%d</td><td>%lld</td></tr>\n",
                circle->card.leader.n > study->players ? " <small>neighbours</small>" : "",
                circle->card.members, circle->outposts, (long long)circle->glory);
    }
    fputs("</table></figure>\n", out);
}

void bg_write_outcome(FILE *out, const BgStudy *studies, int count) {
    fputs("<h2>The last day</h2><div class='pairs'>\n", out);
    for (int i = 0; i < count; i++) {
        const char *which = count == 1 ? "" : i == 0 ? ", A" : ", B";
        write_season(out, &studies[i], which);
        write_circles(out, &studies[i], which);
    }
    fputs("</div>\n", out);
}
