#include "display/window_system.h"

namespace hanoi {
namespace {

class TexturePresenter : public Presenter {
public:
    explicit TexturePresenter(SDL_Window* window)
        : renderer_(owned(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC),
                          "draw in the window")) {}

    Canvas canvas() override {
        // Asked every time, since on Wayland the first answer can be stale.
        Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        size = {std::max(1, size.width), std::max(1, size.height)};
        const bool is_new = !texture_ || size != image_.size();
        if (is_new) {
            image_ = Image{size};
            texture_ = owned(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STATIC, size.width, size.height),
                             "make a texture for the window");
        }
        return {image_.view(), is_new};
    }

    void show(std::span<const Rect> areas) override {
        const PixelView view = image_.view();
        for (const Rect& area : areas) {
            const SDL_Rect rect{area.x, area.y, area.width, area.height};
            SDL_UpdateTexture(texture_.get(), &rect, view.row(area.y) + area.x, view.stride * 4);
        }
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer_.get());
    }

    void device_lost() override { texture_.reset(); }

private:
    SdlHandle<SDL_Renderer> renderer_;
    SdlHandle<SDL_Texture> texture_;
    Image image_;
};

}  // namespace

std::unique_ptr<Presenter> make_texture_presenter(SDL_Window* window) {
    return std::make_unique<TexturePresenter>(window);
}

}  // namespace hanoi
