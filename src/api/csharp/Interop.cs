using System;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Warren
{
    internal sealed class RecipeHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public RecipeHandle() : base(ownsHandle: true) { }

        protected override bool ReleaseHandle()
        {
            Native.warren_recipe_free(handle);
            return true;
        }
    }

    internal sealed class MapHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public MapHandle() : base(ownsHandle: true) { }

        protected override bool ReleaseHandle()
        {
            Native.warren_map_free(handle);
            return true;
        }
    }

    // Carries text, arrays and errors between C and C#.
    internal static unsafe class Interop
    {
        internal static byte[] Utf8(string text, string argument)
        {
            if (text is null)
            {
                throw new ArgumentNullException(argument);
            }
            // C would take a NUL for the end, and drop the rest unseen.
            if (text.Contains('\0'))
            {
                throw new WarrenException("the text has a NUL character; if it comes from a file, save that as UTF-8");
            }
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        internal static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        // Returns the result of a call, or throws its error.
        internal static T Checked<T>(T result, Native.Error error) => error.Code switch
        {
            0 => result,
            Native.NoMap => throw new NoMapException(Text((IntPtr)error.Message)),
            Native.OutOfMemory => throw new InsufficientMemoryException(Text((IntPtr)error.Message)),
            _ => throw new WarrenException(Text((IntPtr)error.Message)),
        };

        internal static string OwnedText(IntPtr text, Native.Error error)
        {
            try
            {
                return Text(Checked(text, error));
            }
            finally
            {
                Native.warren_string_free(text);
            }
        }

        // Converts each element of an array that belongs to a map, given its index too.
        internal static TTo[] Copy<TFrom, TTo>(TFrom* elements, UIntPtr count, Func<TFrom, UIntPtr, TTo> convert)
            where TFrom : unmanaged
        {
            var copies = new TTo[(int)count];
            for (int i = 0; i < copies.Length; i++)
            {
                copies[i] = convert(elements[i], (UIntPtr)i);
            }
            return copies;
        }
    }
}
