#if __VERSION__ < 140
#define in attribute
#define out varying
#endif
in vec2 corner;
out vec2 texel;
// It is -1 to draw upside down.
uniform float up;
void main() {
    texel = corner * vec2(640.0, 480.0);
    gl_Position = vec4((corner - 0.5) * vec2(2.0, -2.0 * up), 0.0, 1.0);
}
