#include "recording/recording.h"

#include <algorithm>
#include <array>
#include <format>
#include <system_error>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"
#include "os/process.h"
#include "os/signals.h"
#include "paint/painter.h"

namespace hanoi {
namespace {

struct VideoFormat {
    std::string_view ending;
    Size size;
    int rate;
    std::string_view encoder;
    std::string_view arguments;
    int highest_rate = 1000;
};

// Players want even sides, and take high definition for BT.709.
constexpr std::string_view for_players =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ";

constexpr std::array video_formats{
    VideoFormat{".mp4",
                {1920, 1080},
                30,
                "libx264",
                "-preset superfast -crf 20 -movflags +faststart -f mp4"},
    VideoFormat{".webm",
                {1920, 1080},
                30,
                "libvpx-vp9",
                "-deadline realtime -cpu-used 8 -row-mt 1 -crf 28 -b:v 0 -f webm"},
    // A palette for each frame, since one for all would keep the whole video in memory. Browsers
    // show a frame of less than 20 ms for 100.
    VideoFormat{
        ".gif",
        {640, 360},
        10,
        "gif",
        "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer -f "
        "gif",
        50}};

const VideoFormat& format_of(const std::filesystem::path& file) {
    const auto* const format =
        std::ranges::find(video_formats, lowered(file.extension().string()), &VideoFormat::ending);
    if (format == video_formats.end())
        refuse(file.string(), "a file that ends in .mp4, .webm or .gif");
    return *format;
}

/// The first frame asks for any scores or pictures that the second shows.
Frame settled_frame(Scene& scene, Size size, Duration uptime, const Recording& recording) {
    const Now now{recording.start.value_or(Instant{}) + uptime, uptime};
    scene.frame(size, now);
    recording.settle();
    return scene.frame(size, now);
}

ChildProcess start_ffmpeg(const VideoFormat& format, Size size, int rate,
                          const std::filesystem::path& file) {
    CommandLine command = split(
        std::format(
            "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt bgr0 -s {}x{} -r {} -i - -c:v {} {}{}",
            size.width, size.height, rate, format.encoder,
            format.ending == ".gif" ? "" : for_players, format.arguments),
        " ");
    command.push_back("file:" + file.string());
    try {
        return ChildProcess{command, ChildProcess::Stdin::from_us};
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            "--record needs the program ffmpeg; install it, or put it on the PATH (" +
            error.code().message() + ")");
    }
}

/// Tries the encoder on one small frame. Some systems' ffmpeg comes without the patented ones.
std::string advice_on(const VideoFormat& format) {
    constexpr std::size_t pixels = std::size_t{64} * 64;
    ChildProcess trial{
        split(
            std::format("ffmpeg -v quiet -f rawvideo -pix_fmt gray -s 64x64 -i - -c:v {} -f null -",
                        format.encoder),
            " "),
        ChildProcess::Stdin::from_us};
    if (trial.write(std::string(pixels, 0)) && trial.finish() == 0) return "";
    return std::format(". It lacks the encoder {}; install a fuller ffmpeg, or record a {} file",
                       format.encoder, format.ending == ".mp4" ? ".webm" : ".mp4");
}

}  // namespace

std::string parse_video_name(std::string_view text) {
    format_of(text);
    return std::string{text};
}

void write_screenshot(const std::filesystem::path& file, const Recording& recording, Scene& scene,
                      Typesetter& typesetter) {
    Image image{recording.size.value_or(Size{1920, 1080})};
    Painter{typesetter}.paint(
        settled_frame(scene, image.size(), recording.length.value_or(Duration{}), recording),
        image.view());
    write_file(file, encode_png(image.view()));
}

void write_video(const std::filesystem::path& file, const Recording& recording, Scene& scene,
                 Typesetter& typesetter) {
    if (!recording.length || *recording.length > std::chrono::hours{24})
        throw BadInput("--record needs a --duration, of up to 24 hours");
    const VideoFormat& format = format_of(file);
    const int rate =
        std::min(recording.frames_per_second.value_or(format.rate), format.highest_rate);
    const Duration second = std::chrono::seconds{1};
    const Int128 frames = std::max<Int128>(1, nearest_multiple(*recording.length * rate, second));
    Image image{recording.size.value_or(format.size)};
    const std::string_view bytes{reinterpret_cast<const char*>(image.view().pixels),
                                 static_cast<std::size_t>(Rect::of(image.size()).area()) * 4};
    Painter painter{typesetter};
    DraftFile draft{file};
    ChildProcess ffmpeg = start_ffmpeg(format, image.size(), rate, draft.path());
    bool is_read = true;
    for (Int128 frame = 0; frame < frames && is_read; ++frame) {
        if (is_stop_requested() || has_hung_up())
            throw std::runtime_error("interrupted, so the video was not written");
        painter.paint(settled_frame(scene, image.size(), second * frame / rate, recording),
                      image.view());
        is_read = ffmpeg.write(bytes);
    }
    if (!is_read || ffmpeg.finish() != 0)
        throw std::runtime_error("ffmpeg failed, so " + in_quotes(file.string()) +
                                 " was not written" + advice_on(format));
    draft.commit();
}

}  // namespace hanoi
