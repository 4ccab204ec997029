#include <filesystem>
#include <fstream>
#include <iostream>

#include "games/mines/replay_files.hpp"

// Writes small valid files for the fuzzer to start from, in a folder for each format.

namespace noripan::test {
namespace {

using namespace std::string_literals;

/// A won game, a lost one with every button, and one that stops early.
std::vector<Tape> corpus_tapes() {
    using enum mines::MouseEvent;
    Tape unfinished;
    unfinished.events.resize(5);
    unfinished.player = "\xB3\xEE\xC0\xCC";
    unfinished.mode = 1;
    Tape lost;
    lost.events.resize(3);
    lost.click(right_down, right_up, {4, 0}, 900);
    lost.click(right_down, left_down, {2, 0}, 1200);
    lost.click(left_up, right_up, {2, 0}, 1300);
    lost.click(middle_down, middle_up, {3, 1}, 1400);
    lost.click(left_down, left_up, {4, 2}, 1500);
    return {Tape(), lost, unfinished};
}

void write_corpus(const std::filesystem::path& folder) {
    int count = 0;
    const auto add = [&](const std::string& format, const std::string& bytes) {
        std::filesystem::create_directories(folder / format);
        std::ofstream(folder / format / (std::to_string(++count) + '.' + format), std::ios::binary)
            << bytes;
    };
    for (const Tape& tape : corpus_tapes()) {
        add("avf", as_avf(tape));
        add("evf", as_evf(tape, 3));
        add("evf", as_evf(tape, 4));
        add("rmv", as_rmv(tape, 1));
        add("rmv", as_rmv(tape, 2));
        add("rawvf", as_rawvf(tape));
    }
    add("rawvf", "Program: A\nMode: UPK\nMarks: On\nSuperClick: On\nSquareSize: 20\nLives: 1\n" +
                     as_rawvf({}) + "4.0 mt\n4.1 won\nFlag 1 1\n");
    add("mbf", "\5\3\0\2\3\0\4\2"s);
    add("mbf", "05 03 00 02 03 00 04 02\n");
    add("mine", "5x3x2\r\n001FH\r\n0012H\r\n0001H\r\n");
    add("mine", "4x3x2\n 100\n 111\n    \n");
    add("psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,10\r\n9,7,1520\r\n7,7,0\r\n-1\r\n0,Renju\r\n");
    add("psq", "Piskvorky 20x20, 11:11, 0\n1,1,0\n1,9,0\n2,1,0\n3,9,0\n3,1,0\n5,9,0\n4,1,0\n7,9,0\n"
               "6,1,0\n9,9,0\n5,1,0\n9,8,0\nfirst.exe\nsecond.exe\n-1\n");
    add("sgf", "(;FF[4]SZ[15]RU[Renju]PB[a]RE[B+R]C[a \\] b];B[hh];W[ig](;B[gg]N[x];W[])(;B[gi]))");
    add("rif", "<database><rules><rule id='1' category='2'/></rules><games>"
               "<game rule='1' bresult='0.5'><move>h8 i9</move></game></games></database>");
    add("sgf", "(;CA[gb2312]PW[\x81\x5C]SZ[13:13]AB[aa:bb]AW[cc]PL[W];W[tt]W[dd])(;RU[1];B[aa];)");
    add("lib", "\xFFRenLib\xFF\3\4"s + std::string(10, '\xFF') +
                   "\0\0\x78\x08ok\0\0\x69\x81\0\1A\0\x8A\x60x\x80\x87\x40"s);
    add("pos", "\4\x70\x62\xF0\x81");
    add("sav", "15\n15\n2\n7 7\n6 8\n");
    add("txt", "[Black \"a\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j7 white 3. -- g9 pass 1-0\n");
    add("txt", "H8,I9,J7,G9");
    add("txt", "https://example.org/?b=1&m=gg44001400000h40g");
}

}  // namespace
}  // namespace noripan::test

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "Usage: write_corpus FOLDER\n";
        return 2;
    }
    noripan::test::write_corpus(arguments[1]);
}
