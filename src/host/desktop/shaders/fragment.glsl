// Blends only the window pixels that straddle two canvas pixels, each by its share. So a whole
// scale is exact, and any other is sharp and even.
#if __VERSION__ < 140
#define in varying
#define texture texture2D
#define colour gl_FragColor
#else
out vec4 colour;
#endif
in vec2 texel;
uniform vec2 scale;
uniform sampler2D canvas;
void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * max(scale, 1.0), -0.5, 0.5);
    colour = texture(canvas, at / vec2(640.0, 480.0));
}
