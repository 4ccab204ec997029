#pragma once

#include "base/phrase.hpp"

/// The words of the command line's shared parts.
namespace noripan::text {

inline constexpr Label program_summary{
    "Noripan: the small games Koreans grow up with. With no command, it opens the window.",
    "놀이판: 어릴 적 하던 놀이 모음. 명령 없이 실행하면 창이 열립니다."};
inline constexpr Label play_summary{"Open the window on a game", "창을 열어 게임하기"};
inline constexpr Label usage{"Usage", "사용법"};
inline constexpr Label options{"Options", "옵션"};
inline constexpr Label arguments{"Arguments", "인수"};
inline constexpr Label commands{"Commands", "명령"};

inline constexpr Label help_option{"Print this help", "이 도움말 보기"};
inline constexpr Label version_option{"Print the version", "버전 보기"};
inline constexpr Label lang_option{"The language, instead of the locale's", "언어 (기본값은 로캘)"};
inline constexpr Label data_dir_option{"The folder for the player's data", "데이터를 둘 폴더"};
inline constexpr Label json_option{"Answer in JSON", "JSON으로 출력하기"};
inline constexpr Label seed_option{"The same text deals the same game",
                                   "시드가 같으면 같은 게임이 나옵니다"};
inline constexpr Label game_option{"The game to open", "열 게임"};
inline constexpr Label preset_option{"Start a new game: a preset, or a setup such as 30x16/170",
                                     "새 게임 시작: 프리셋 이름 또는 30x16/170 같은 설정"};
inline constexpr Label reveal_option{"Show the mines or the answer", "지뢰나 정답 보기"};
inline constexpr Label analysis_option{"Show the analysis overlay, in a game that has one",
                                       "분석 오버레이가 있는 게임에서 분석 보기"};
inline constexpr Label theme_option{"The colours", "색상 테마"};
inline constexpr Label size_option{"The window's size in pixels", "창 크기 (픽셀)"};
inline constexpr Label scale_option{"The size of the interface for this run, 1 being normal",
                                    "이번 실행의 화면 배율 (1이 보통 크기)"};
inline constexpr Label panel_option{"The side panel, for this run",
                                    "이번 실행에서 옆 패널을 열거나 닫기"};
inline constexpr Label encoding_option{"That file's encoding, such as CP949, GBK or UTF-16LE",
                                       "그 파일의 인코딩 (예: CP949, GBK, UTF-16LE)"};
inline constexpr Phrase<std::string> unknown_encoding{
    "--encoding: \"{}\" is not a known encoding. Try UTF-8, CP949, CP1252, GBK or UTF-16LE.",
    "--encoding: 알 수 없는 인코딩입니다: \"{}\". UTF-8, CP949, CP1252, GBK, UTF-16LE 등을 쓸 수 "
    "있습니다."};
inline constexpr Phrase<std::string> guessed_text{
    "The file names no encoding, and its text was read as {}. If that looks wrong, use --encoding.",
    "인코딩 표시가 없어서 글자를 {}(으)로 읽었습니다. 깨져 보이면 --encoding을 지정해 주세요."};
inline constexpr Phrase<std::string> undecoded_text{
    "The file's names and comments could not be read. Name their encoding: perhaps --encoding {}.",
    "이름과 해설의 글자를 읽지 못했습니다. 인코딩을 지정해 주세요. 짐작으로는 --encoding "
    "{}입니다."};
inline constexpr Label ui_map_option{"Keep a JSON description of the screen in this file",
                                     "화면 구성을 JSON으로 적어 둘 파일"};

inline constexpr Label steps_summary{"Show step by step how the rules made a move of a saved game",
                                     "저장한 게임의 한 수를 규칙이 처리하는 과정 보기"};
inline constexpr Label move_option{"Which move, from 1. Otherwise a person's last",
                                   "몇 번째 수인지 (1부터, 기본값은 사람이 둔 마지막 수)"};
inline constexpr Label no_move_yet{"No move has been made in this game.",
                                   "아직 둔 수가 없는 게임입니다."};
inline constexpr Label referee_summary{"Let a program of your own play, over JSON lines",
                                       "직접 만든 프로그램과 JSON 줄을 주고받으며 심판 보기"};
inline constexpr Label referee_game_option{"The game to play", "할 게임"};
inline constexpr Label referee_preset_option{"A preset, or a setup such as 30x16/170",
                                             "프리셋 이름 또는 30x16/170 같은 설정"};
inline constexpr Label referee_games_option{"How many games to play", "게임 수"};
inline constexpr Label room_summary{"Host a game for guests on other devices, without a window",
                                    "창 없이 방을 열어 다른 기기의 손님과 게임하기"};
inline constexpr Label players_option{"Start when so many guests have come; 2 is the default",
                                      "손님이 이만큼 모이면 시작 (기본값은 2)"};
inline constexpr Label format_option{"Run a tournament of this kind", "이 방식으로 대회 열기"};
inline constexpr Label rounds_option{"The rounds of a Swiss, or the most of a league",
                                     "스위스 방식의 판 수, 또는 리그의 최대 판 수"};
inline constexpr Label rounds_need_format{
    "--rounds needs --format swiss or --format league.",
    "--rounds는 --format swiss나 --format league와 함께 써야 합니다."};
inline constexpr Label format_needs_duel{
    "A tournament needs a game for two: Omok, tic-tac-toe or a Baseball duel.",
    "대회는 둘이 하는 게임으로만 열 수 있습니다: 오목, 틱택토, 숫자야구 1 대 1."};
inline constexpr Label bot_option{
    "Run this file as the player: a starter, a program, or a Gomocup engine",
    "이 파일을 선수로 실행: 시작 파일, 프로그램, 고모컵 엔진"};
inline constexpr Label save_games_option{"Keep each game as a file in this folder",
                                         "게임마다 이 폴더에 파일로 저장"};
inline constexpr Label code_summary{"Start a bot or an exercise, and check your function",
                                    "봇이나 연습 문제를 시작하고, 내 함수를 채점하기"};
inline constexpr Label code_new_summary{"Write a starter file", "시작 파일 만들기"};
inline constexpr Label code_check_summary{"Hold your function against the rules",
                                          "내 함수를 규칙과 맞춰 보기"};
inline constexpr Label code_list_summary{"List the exercises", "연습 문제 목록"};
inline constexpr Label code_name_option{"A game, for a bot, or an exercise",
                                        "봇을 만들 게임, 또는 연습 문제"};
inline constexpr Label code_folder_option{"Where to write it", "파일을 만들 폴더"};
inline constexpr Label code_file_option{"A file that `code new` has started",
                                        "code new로 만든 파일"};
inline constexpr Label script_option{"JavaScript is the default", "기본값은 JavaScript"};
inline constexpr Phrase<std::string> not_an_exercise{
    "{} cannot be read, or its first line names no exercise, as in \"// noripan: baseball-score\".",
    "{} 파일을 읽을 수 없거나, 첫 줄에 \"// noripan: baseball-score\" 같은 연습 문제 이름이 "
    "없습니다."};
inline constexpr Phrase<int> all_cases_pass{"All {} cases are right.",
                                            "{}가지 경우가 모두 맞습니다."};
inline constexpr Phrase<std::string, std::string, std::string, std::string> case_fails{
    "{}\n  {}\n  Right: {}\n  Yours: {}", "{}\n  {}\n  정답: {}\n  내 답: {}"};
inline constexpr Label listen_option{"Where a room listens; port 0 takes a free one",
                                     "방을 열 주소 (포트 0은 빈 포트)"};
inline constexpr Label public_url_option{"The address that guests use, behind a reverse proxy",
                                         "리버스 프록시 뒤에 있을 때 손님이 쓰는 주소"};
inline constexpr Phrase<std::string> bad_listen{
    "--listen needs an address and a port, such as 0.0.0.0:7470, and not \"{}\".",
    "--listen에는 0.0.0.0:7470 같은 주소와 포트가 필요합니다: \"{}\""};
inline constexpr Phrase<std::string> bad_public_url{
    "--public-url needs an http or https address, and not \"{}\".",
    "--public-url에는 http 또는 https 주소가 필요합니다: \"{}\""};
inline constexpr Label room_was_stopped{"The room was closed before its game had ended.",
                                        "게임이 끝나기 전에 방을 닫았습니다."};
inline constexpr Label join_summary{"Join a room", "방에 들어가기"};
inline constexpr Label url_option{"The room's link, or its address with # and the code",
                                  "방의 링크, 또는 주소 뒤에 #과 번호"};
inline constexpr Label name_option{"Your name in the room", "방에서 쓸 이름"};
inline constexpr Label stdio_option{"Open no window, and speak the referee's lines",
                                    "창을 열지 않고 referee와 같은 JSON 줄을 주고받기"};
inline constexpr Label needs_token{"The address needs # and the room's token or code at its end.",
                                   "주소 끝에 #과 방의 토큰 또는 번호가 필요합니다."};
inline constexpr Label room_is_lost{"The room has not answered for two minutes.",
                                    "방이 2분 동안 응답하지 않았습니다."};
inline constexpr Label bot{"Bot", "봇"};
inline constexpr Label puzzle_summary{"Print puzzles with their answers, a line of JSON for each",
                                      "퍼즐과 답을 한 줄에 하나씩 JSON으로 출력하기"};
inline constexpr Label puzzle_game_option{"The game", "게임"};
inline constexpr Label puzzle_level_option{"How hard; 1 is the default", "난이도 (기본값은 1)"};
inline constexpr Label puzzle_count_option{"How many; 1 is the default", "퍼즐 수 (기본값은 1)"};
inline constexpr Label puzzle_rule_option{"For Omok: freestyle or renju",
                                          "오목의 규칙: freestyle 또는 renju"};
inline constexpr Label puzzle_kind_option{"For Omok: black, white or defence",
                                          "오목 퍼즐의 종류: black, white 또는 defence"};
inline constexpr Phrase<std::string_view> no_puzzle_option{
    "This game's puzzles take no {}.", "이 게임의 퍼즐에는 {} 옵션을 쓸 수 없습니다."};
inline constexpr Label nothing_to_win{
    "There is nothing to win in this game, so it needs no referee.",
    "승패가 없는 게임이라 심판을 볼 수 없습니다."};
inline constexpr Phrase<std::string, std::string_view> not_a_move{
    "\"{}\" is not a move. Try, for example, \"{}\".",
    "읽을 수 없는 수입니다: \"{}\". \"{}\"처럼 적어 주세요."};

inline constexpr Phrase<std::string> see_help{"See \"{} --help\".",
                                              "사용법은 \"{} --help\"로 볼 수 있습니다."};
inline constexpr Phrase<std::string> unexpected_argument{"Unknown command or option: {}",
                                                         "알 수 없는 명령 또는 옵션입니다: {}"};
inline constexpr Phrase<std::string> missing_argument{"{} is missing.", "{} 인수가 필요합니다."};
inline constexpr Phrase<std::string> missing_command{"A command is missing: {}.",
                                                     "명령이 필요합니다: {}"};
inline constexpr Phrase<std::string> bad_usage{"{}", "옵션을 잘못 썼습니다 ({})."};
inline constexpr Phrase<std::string_view, std::string, std::string> bad_choice{
    "{} cannot be \"{}\". The choices are {}.", "{} 값이 잘못되었습니다: \"{}\". 가능한 값: {}"};
inline constexpr Phrase<std::string, std::string, std::string> bad_size{
    "--size cannot be \"{}\". Give WxH, from {} to {}.",
    "--size 값이 잘못되었습니다: \"{}\". {}에서 {} 사이의 WxH로 적어 주세요."};
inline constexpr Phrase<std::string, float, float> bad_scale{
    "--scale cannot be \"{}\". Give a number from {} to {}.",
    "--scale 값이 잘못되었습니다: \"{}\". {}에서 {} 사이의 수로 적어 주세요."};
inline constexpr Phrase<std::string, std::string, int, int> bad_count{
    "{} cannot be \"{}\". Give a whole number from {} to {}.",
    "{} 값이 잘못되었습니다: \"{}\". {}에서 {} 사이의 정수로 적어 주세요."};

inline constexpr Phrase<std::size_t> not_json{
    "This is not JSON: it goes wrong at byte {}.",
    "올바른 JSON이 아닙니다. {}번째 바이트가 잘못되었습니다."};
inline constexpr Label not_an_object{"A request must be a JSON object.",
                                     "요청은 JSON 객체여야 합니다."};
inline constexpr Label number_too_large{"A number in the JSON is too large.",
                                        "JSON에 너무 큰 수가 있습니다."};
inline constexpr Phrase<int> nested_too_deep{"JSON can nest at most {} deep.",
                                             "JSON은 {}단계까지만 중첩할 수 있습니다."};
inline constexpr Phrase<int> too_many_values{"A request can hold at most {} values.",
                                             "요청 하나에는 값을 {}개까지만 넣을 수 있습니다."};
inline constexpr Phrase<std::string_view, int, int> needs_whole_number{
    "\"{}\" must be a whole number from {} to {}.",
    "\"{}\" 값은 {}에서 {} 사이의 정수여야 합니다."};
inline constexpr Phrase<std::string_view> needs_texts{"\"{}\" must be a list of strings.",
                                                      "\"{}\" 값은 문자열의 목록이어야 합니다."};

inline constexpr Phrase<int> line_too_long{"A line can be at most {} MiB.",
                                           "한 줄은 {} MiB를 넘을 수 없습니다."};
inline constexpr Label output_failed{"The answer could not be written.",
                                     "결과를 출력하지 못했습니다."};

inline constexpr Phrase<std::string> no_display{"There is no display to open a window on ({}).",
                                                "창을 열 디스플레이가 없습니다 ({})."};
inline constexpr Phrase<std::string> no_opengl{
    "The window needs OpenGL 3.1, which this display does not offer ({}). Install the graphics "
    "card's own driver. In a virtual machine, on ARM or on an old PC, "
    "use software OpenGL: on Windows, put Mesa's opengl32.dll beside noripan.exe; on Linux, set "
    "LIBGL_ALWAYS_SOFTWARE=1.",
    "OpenGL 3.1이 필요하지만 이 디스플레이는 지원하지 않습니다 ({}). 그래픽 카드 제조사의 "
    "드라이버를 설치해 주세요. 가상 머신, ARM, 오래된 PC에서는 "
    "소프트웨어 OpenGL을 쓰세요. Windows에서는 Mesa의 opengl32.dll을 noripan.exe 옆에 두고, "
    "Linux에서는 LIBGL_ALWAYS_SOFTWARE=1을 설정합니다."};

}  // namespace noripan::text
