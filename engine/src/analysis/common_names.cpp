#include <algorithm>
#include <array>

#include "analysis/census.hpp"

namespace life::analysis {
namespace {

struct NamedCode {
  std::string_view name;
  std::string_view apgcode;
};

constexpr auto named_codes = std::to_array<NamedCode>({
    {"block", "xs4_33"},
    {"tub", "xs4_252"},
    {"boat", "xs5_253"},
    {"aircraft carrier", "xs6_39c"},
    {"barge", "xs6_25a4"},
    {"beehive", "xs6_696"},
    {"ship", "xs6_356"},
    {"snake", "xs6_bd"},
    {"eater 1", "xs7_178c"},
    {"loaf", "xs7_2596"},
    {"long boat", "xs7_25ac"},
    {"long snake", "xs7_3lo"},
    {"bi-block", "xs8_rr"},
    {"canoe", "xs8_312ko"},
    {"hook with tail", "xs8_32qk"},
    {"long barge", "xs8_25ak8"},
    {"long ship", "xs8_35ac"},
    {"pond", "xs8_6996"},
    {"shillelagh", "xs8_3pm"},
    {"tub with tail", "xs8_178k8"},
    {"cis-boat with tail", "xs9_178kc"},
    {"hat", "xs9_4aar"},
    {"integral sign", "xs9_31ego"},
    {"trans-boat with tail", "xs9_178ko"},
    {"beehive with tail", "xs10_178kk8"},
    {"block on table", "xs10_32qr"},
    {"boat-tie", "xs10_g8o652z01"},
    {"loop", "xs10_69ar"},
    {"elevener", "xs11_g0s453z11"},
    {"ship-tie", "xs12_g8o653z11"},
    {"table on table", "xs12_raar"},
    {"big S", "xs14_g88b96z123"},
    {"half-bakery", "xs14_g88m952z121"},
    {"paperclip", "xs14_69bqic"},
    {"moose antlers", "xs15_354cgc453"},
    {"bi-pond", "xs16_g88m996z1221"},
    {"scorpion", "xs16_69egmiczx1"},
    {"twinhat", "xs17_2ege1ege2"},
    {"dead spark coil", "xs18_rhe0ehr"},
    {"fleet", "xs24_g8o653wggz11wokc321"},
    {"honey farm", "xs24_y1696z2552wgw2552zy1343"},
    {"bakery", "xs28_g88m952g8gz1218kid221"},

    {"beacon", "xp2_318c"},
    {"bipole", "xp2_31ago"},
    {"blinker", "xp2_7"},
    {"clock", "xp2_2a54"},
    {"phoenix", "xp2_882030kgz010602"},
    {"quadpole", "xp2_0g0k053z32"},
    {"spark coil", "xp2_rhewehr"},
    {"toad", "xp2_7e"},
    {"traffic light", "xp2_s01110szw222"},
    {"tripole", "xp2_g0k053z11"},
    {"caterer", "xp3_4hh186z07"},
    {"cross", "xp3_s471174sz11744711"},
    {"jam", "xp3_695qc8zx33"},
    {"pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
    {"mazing", "xp4_ssj3744zw3"},
    {"mold", "xp4_37bkic"},
    {"pinwheel", "xp4_gg0g88bbgz11078c9a7066zy033"},
    {"fumarole", "xp5_3pmwmp3zx11"},
    {"octagon II", "xp5_idiidiz01w1"},
    {"unix", "xp6_ccb7w66z066"},
    {"Kok's galaxy", "xp8_4b23021eaz57840c4d2"},
    {"blocker", "xp8_g3jgz1ut"},
    {"figure eight", "xp8_gk2gb3z11"},
    {"snacker", "xp9_32acxca23zy04r4zy04r4zo8a6x6a8o"},
    {"tumbler", "xp14_j9d0d9j"},
    {"pentadecathlon", "xp15_4r4z4r4"},
    {"Achim's p16", "xp16_g8cgx7964z1110gy08kkczw1347y01"},
    {"queen bee shuttle", "xp30_32aczw8kqrqk8zzzy033"},
    {"twin bees shuttle", "xp46_66w33y133w66zzzx3547x7453zzy033"},
    {"Gabriel's p138", "xp138_w8gw259r84z79431y1go4iszx42rik8w12"},

    {"dart", "xq3_mhqkzarahh0heezdhb5"},
    {"turtle", "xq3_3u0228mc53bgzof0882d6koq1"},
    {"Canada goose", "xq4_3518ow8c4624zwgc2e0kt288zw33"},
    {"glider", "xq4_153"},
    {"heavyweight spaceship", "xq4_27deee6"},
    {"lightweight spaceship", "xq4_6frc"},
    {"middleweight spaceship", "xq4_27dee6"},
    {"sidecar", "xq4_027deee6z4eqscc6"},
    {"x66", "xq4_0oorxroozdjio404oijd"},
    {"spider", "xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421"},
    {"Sir Robin",
     "xq6_"
     "yyocxukcy6gocs20h0a38bac2qq73uszyjo4w8y0e4mo0vu0o606s6444u08clav0h03g440qq1333333x11zy9ecec2ik032i210sw"
     "3f0hy011w70401011033547442zy0emj896he1e1kif6q2gc50ew9qb30dzgo403gg066m32w11z34407q441n6zy311"},
    {"dragon", "xq6_03m0m3y03m0m3zw3gn3aaaa3ng3zwu97y279uz22qggy2ggq22zxq03q22q30qzxdidy0did"},
    {"loafer", "xq7_3nw17862z6952"},
    {"lobster", "xq7_ggg0774wguez1130g06mgcc403ju4y1ooz03331oo31gy112w62ec0ac4zy213111igzy4cc0j6mzy831"},
    {"weekender", "xq7_7dfxg88gxfd7zw123u2222u321"},
    {"copperhead", "xq10_o5995ozes88sezw33"},
    {"Schick engine", "xq12_fh1i0i1hfzw8sms8zxfjf"},
    {"Coe ship", "xq16_gcbgzvgg826frc"},
    {"two-engine Cordership",
     "xq96_y8573w8aegvzys33zwg8gyvoozsvv0338gy2442cia049uo239e4z037e8x1z08464ogzy011zy3oozyf51guozyd2451032"},
});

}  // namespace

std::string_view common_name(std::string_view apgcode) {
  const auto found = std::ranges::find(named_codes, apgcode, &NamedCode::apgcode);
  return found == named_codes.end() ? "" : found->name;
}

}  // namespace life::analysis
